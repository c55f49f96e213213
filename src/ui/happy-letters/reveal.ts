import type { Language } from '../../games/alphabets/index.js';
import { ANSWER_LENGTH } from '../../games/happy-letters/chat.js';
import { boardOf } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Card, CardContent } from '../../messages/card.js';
import type { Modal, Row } from '../../messages/payloads.js';
import type { CardContext } from '../../table/card-context.js';
import { button, menu, modal, row } from '../shared/components.js';
import { dotted, headline, lines, small } from '../shared/markdown.js';
import { nameOf, rawName, whoHas } from '../shared/players.js';
import { endsAt, relative } from '../shared/time.js';
import { censor, escapeText } from '../shared/user-text.js';
import { happyIds } from './actions.js';
import { boardsPicture, spelledOut } from './boards.js';
import { COLOR } from './identity.js';

type Shown = HappyView['words'][number];
const SPELLING_LENGTH = 16;
/** With more grids, the words and the menus would not fit a phone. */
const MOST_PICTURED = 2;

function wordLine(view: HappyView, word: Shown): string {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const short = (spelling: string) => escapeText(censor(spelling, language, SPELLING_LENGTH));
  const disputes = view.ballots
    .filter((ballot) => ballot.author === word.player)
    .map(({ spelling, challenger }) => {
      if (spelling !== null) return t.respelling(short(spelling));
      return challenger === null ? t.toVote : t.challenged;
    });
  const advice = word.known ? t.known : !word.inDictionary && t.unknown;
  return dotted(
    nameOf(view, word.player),
    `**${escapeText(censor(word.text, language))}**`,
    word.rings.length > 0 ? `\`${spelledOut(boardOf(view, word.player), word.rings)}\`` : t.coversNothing,
    ...(disputes.length > 0 ? disputes : [word.respelled ? t.spelled(short(word.respelled)) : advice]),
  );
}

function controls({ view, gameId }: CardContext<HappyView>, doubted: Shown | undefined): Row[] {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const id = happyIds(gameId, view.scene);
  if (doubted) return [row(button(id('honour', 'yes'), t.itFits, 'go'), button(id('honour', 'no'), t.withdraw))];
  const judged = view.seats.filter((seat) => seat.playing && !seat.computer).length > 1;
  const open = view.words.filter((word) => judged && word.rings.length > 0 && !word.protected);
  const goesToVote = ({ player }: Shown) =>
    view.ballots.some(({ author, challenger }) => author === player && !challenger);
  const option = (word: Shown, why?: string) => ({
    label: censor(word.text, language),
    value: word.player,
    description: dotted(rawName(view, word.player), why),
  });
  return [
    row(button(id('good'), t.allGood, 'go'), button(id('board'), t.myBoard)),
    ...menu(
      id('challenge'),
      t.challenge,
      open.filter((word) => !goesToVote(word)).map((word) => option(word, t.challengeWhy)),
    ),
    ...menu(
      id('misspelled'),
      t.misspelled,
      open.map((word) => option(word)),
    ),
  ];
}

function face(context: CardContext<HappyView>): CardContent {
  const { view, now } = context;
  const { language } = view.options;
  const t = localeOf(language).happy;
  const doubted = view.words.find((word) => word.verdict === 'unconfirmed');
  const rows = controls(context, doubted);
  const ask = rows.length > 1 && view.round === 1 && t.review;
  const text = lines(
    headline(escapeText(view.theme?.text ?? '')),
    small(dotted(localeOf(language).table.round(view.round), t.theWords)),
    lines(...view.words.map((word) => wordLine(view, word))) || t.nobodyAnswered,
  );
  if (view.phase === 'ballots') return { color: COLOR, text };
  return {
    color: COLOR,
    text,
    prompt: lines(
      doubted ? t.onHonour(nameOf(view, doubted.player), escapeText(censor(doubted.text, language))) : ask,
      whoHas(view, view.allGood),
      (view.ballots.length > 0 ? t.voteOpens : t.nextRound)(relative(endsAt(view, now))),
    ),
    rows,
  };
}

export function revealCard(context: CardContext<HappyView>): Card {
  const { view } = context;
  return {
    key: `reveal:${view.round}`,
    status: [
      view.phase,
      view.allGood,
      view.ballots.length,
      view.timer.lengthMs,
      view.words.map((word) => word.respelled),
    ].join(),
    face: () => face(context),
    picture: view.words.length > 0 && view.boards.length <= MOST_PICTURED ? () => boardsPicture(view) : undefined,
  };
}

export function spellingModal(gameId: string, view: HappyView, author: string, language: Language): Modal {
  const t = localeOf(language).happy;
  const given = view.words.find((word) => word.player === author)?.text ?? '';
  return modal(happyIds(gameId, view.scene)('spelling', author), t.misspelled, {
    id: 'text',
    label: t.rightSpelling,
    description: t.spellingHint,
    length: ANSWER_LENGTH,
    value: censor(given, view.options.language, ANSWER_LENGTH),
  });
}
