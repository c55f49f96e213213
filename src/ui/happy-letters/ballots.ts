import { tally } from '../../games/happy-letters/ballots.js';
import { type Ballot, entryOf, type Word } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Card, CardContent } from '../../messages/card.js';
import type { CardContext } from '../../table/card-context.js';
import { COLORS } from '../shared/colors.js';
import { button, row } from '../shared/components.js';
import { dotted, headline, lines, marked } from '../shared/markdown.js';
import { nameOf } from '../shared/players.js';
import { endsAt, relative } from '../shared/time.js';
import { censor, escapeText } from '../shared/user-text.js';
import { happyIds } from './actions.js';

const thumbs = (approve: number, reject: number) => dotted(marked('👍', `${approve}`), marked('👎', `${reject}`));

function grounds(view: HappyView, { author, challenger, spelling }: Ballot): string {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const theme = escapeText(view.theme?.text ?? '');
  if (challenger === null) return t.unknownWord(nameOf(view, author), theme);
  if (spelling === null) return t.challengedBy(nameOf(view, challenger), nameOf(view, author), theme);
  return t.respelledBy(nameOf(view, challenger), nameOf(view, author), escapeText(censor(spelling, language)));
}

/** The votes that decided a ballot. */
export function countOf(
  view: Pick<HappyView, 'seats' | 'options'> & { words: Word[] },
  ballot: Ballot,
): string | false {
  const t = localeOf(view.options.language).happy;
  const { approve, reject, silent } = tally(view, ballot);
  const counted = silent > 0 && entryOf(view.words, ballot.author)?.known;
  return ballot.state !== 'conceded' && dotted(thumbs(approve, reject), counted && t.silent(silent));
}

function face({ view, gameId, now, reactions }: CardContext<HappyView>, ballot: Ballot, index: number): CardContent {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const id = happyIds(gameId, view.scene);
  const disputed = entryOf(view.words, ballot.author);
  const word = escapeText(censor(disputed?.text ?? '', language));
  const { state, spelling } = ballot;
  const verdict = (state === 'stands' || state === 'lost' || state === 'conceded') && t.verdicts[state];
  const card = {
    color: COLORS.vote,
    text: lines(
      headline(spelling === null ? t.fitsTheme(word) : t.spelledRight(word)),
      grounds(view, ballot),
      verdict && dotted(verdict, countOf(view, ballot)),
    ),
  };
  if (verdict) return card;

  const { approve, reject } = tally(view, ballot);
  const votes = [button(id('vote', index, 'up'), t.stands, 'go'), button(id('vote', index, 'down'), t.falls, 'danger')];
  return {
    ...card,
    prompt: lines(
      `**${reactions ? t.react : t.press}**`,
      dotted(thumbs(approve, reject), t.hasNoVote(nameOf(view, ballot.author))),
      `-# ${t.toStand[ballot.challenger === null ? 'unknown' : disputed?.known ? 'known' : 'challenged']}`,
      t.voteCloses(view.timer.lengthMs / 1000, relative(endsAt(view, now))),
    ),
    // Reactions lift this row to where All good was, so Concede must not come first.
    rows: [row(...(reactions ? [button(id('board'), t.myBoard)] : votes), button(id('concede', index), t.concede))],
  };
}

export function ballotCards(context: CardContext<HappyView>): Card[] {
  const { view, reactions } = context;
  return view.ballots.flatMap((ballot, index): Card[] => {
    if (ballot.scene !== view.scene) return [];
    const { approve, reject, silent } = tally(view, ballot);
    return [
      {
        key: `ballot:${view.round}:${index}`,
        fleeting: true,
        revision: reactions ? 'reactions' : 'buttons',
        status: [ballot.state, approve, reject, silent, view.step, view.timer.startedAt].join(),
        face: () => face(context, ballot, index),
        ballot: reactions && ballot.state === 'open' ? { scene: view.scene, ballot: index } : undefined,
      },
    ];
  });
}
