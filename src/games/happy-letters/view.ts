import { type MatchView, matchView } from '../match/view.js';
import { isProtected } from './reveal.js';
import { type Answer, entryOf, type HappyMatch, type Theme, type Word } from './state.js';
import { passed } from './writing.js';

export interface HappyView
  extends MatchView,
    Pick<HappyMatch, 'game' | 'options' | 'phase' | 'boards' | 'turnedBy' | 'allGood' | 'ballots' | 'last'> {
  /** Null in the lobby. */
  theme: Theme | null;
  /** Who has answered, without the word or its squares. */
  answered: { player: string; rings: number; locked: boolean }[];
  passed: string[];
  /** The viewer's own. */
  answer: Answer | null;
  words: (Word & { protected: boolean })[];
}

export function view(match: HappyMatch, viewer: string | null): HappyView {
  const { game, options, phase, boards, turnedBy, allGood, ballots, last } = match;
  return matchView(match, {
    game,
    options,
    phase,
    boards,
    turnedBy,
    allGood,
    ballots,
    last,
    theme: match.themes[match.round - 1] ?? null,
    answered: match.answers.map(({ player, rings, locked }) => ({ player, rings: rings.length, locked })),
    passed: passed(match),
    answer: entryOf(match.answers, viewer) ?? null,
    words: match.words.map((word) => ({ ...word, protected: isProtected(match, word) })),
  });
}
