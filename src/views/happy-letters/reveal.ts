import { ANSWER_LENGTH } from '../../games/happy-letters/chat.js';
import { boardOf } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import type { Language } from '../../games/letters.js';
import type { Card, Face, Scene } from '../../table/card.js';
import type { Dialog, Row } from '../../table/message.js';
import { button, controlsOf, dialog, menu, row } from '../controls.js';
import { COLORS, dotted, endsAt, headline, lines, nameOf, plain, rawName, relative, spoken } from '../format.js';
import { HAPPY } from '../strings/happy.js';
import { whoHas } from '../waiting.js';
import { boardFields, boardsPicture, spelledOut } from './boards.js';
import { heading } from './writing.js';

type Shown = HappyView['words'][number];
const SPELLING_LENGTH = 16;

function wordLine(view: HappyView, word: Shown): string {
  const { language } = view.options;
  const t = HAPPY[language];
  const short = (spelling: string) => plain(spoken(spelling, language, SPELLING_LENGTH));
  const disputes = view.ballots
    .filter((ballot) => ballot.author === word.player)
    .map(({ spelling }) => (spelling === null ? t.challenged : t.respelling(short(spelling))));
  const advice = word.known ? t.known : !word.inDictionary && t.unknown;
  return dotted(
    nameOf(view, word.player),
    `**${plain(spoken(word.text, language))}**`,
    word.rings.length > 0 ? `\`${spelledOut(boardOf(view, word.player), word.rings)}\`` : t.coversNothing,
    ...(disputes.length > 0 ? disputes : [word.respelled ? t.spelled(short(word.respelled)) : advice]),
  );
}

function controls({ view, gameId }: Scene<HappyView>, doubted: Shown | undefined): Row[] {
  const { language } = view.options;
  const t = HAPPY[language];
  const id = controlsOf(gameId, view.scene);
  if (doubted) return [row(button(id('honour', 'yes'), t.itFits, 'go'), button(id('honour', 'no'), t.withdraw))];
  const judged = view.seats.filter((seat) => seat.playing && !seat.computer).length > 1;
  const open = view.words.filter((word) => judged && word.rings.length > 0 && !word.protected);
  const option = (word: Shown, why?: string) => ({
    label: spoken(word.text, language),
    value: word.player,
    description: dotted(rawName(view, word.player), why),
  });
  return [
    row(button(id('good'), t.allGood, 'go'), button(id('board'), t.myBoard)),
    ...menu(
      id('challenge'),
      t.challenge,
      open.map((word) => option(word, t.challengeWhy)),
    ),
    ...menu(
      id('misspelled'),
      t.misspelled,
      open.map((word) => option(word)),
    ),
  ];
}

function face(scene: Scene<HappyView>, pictured: boolean): Face {
  const { view, now } = scene;
  const { language } = view.options;
  const t = HAPPY[language];
  const doubted = view.words.find((word) => word.verdict === 'unconfirmed');
  const rows = controls(scene, doubted);
  const ask = rows.length > 1 ? t.review(plain(view.theme?.text ?? '')) : t.reviewOnly;
  return {
    embeds: [
      {
        color: COLORS.happy,
        author: { name: dotted(heading(view).name, t.theWords) },
        description: lines(
          headline(plain(view.theme?.text ?? '')),
          lines(...view.words.map((word) => wordLine(view, word))) || t.nobodyAnswered,
        ),
        fields: pictured || view.words.length === 0 ? undefined : boardFields(view),
      },
    ],
    prompt: lines(
      doubted ? t.onHonour(nameOf(view, doubted.player), plain(spoken(doubted.text, language))) : ask,
      whoHas(view, view.allGood),
      (view.ballots.length > 0 ? t.voteOpens : t.nextRound)(relative(endsAt(view, now))),
    ),
    rows,
  };
}

export function revealCard(scene: Scene<HappyView>): Card {
  const { view } = scene;
  return {
    key: `reveal:${view.round}`,
    status: [view.allGood, view.ballots.length, view.timer.lengthMs, view.words.map((word) => word.respelled)].join(),
    face: ({ pictured }) => face(scene, pictured),
    picture: view.words.length > 0 ? () => boardsPicture(view) : undefined,
  };
}

export function spellingDialog(gameId: string, view: HappyView, author: string, language: Language): Dialog {
  const t = HAPPY[language];
  const given = view.words.find((word) => word.player === author)?.text ?? '';
  return dialog(controlsOf(gameId, view.scene)('spelling', author), t.misspelled, {
    id: 'text',
    label: t.rightSpelling,
    description: t.spellingHint,
    length: ANSWER_LENGTH,
    value: spoken(given, view.options.language, ANSWER_LENGTH),
  });
}
