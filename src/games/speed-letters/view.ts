import { type MatchView, matchView } from '../match/view.js';
import type { Chest } from './chest.js';
import { handOf } from './race.js';
import { chestOf, contenders } from './rounds.js';
import type { SpeedMatch } from './state.js';
import { ROUNDS } from './words.js';

export interface SpeedView
  extends MatchView,
    Pick<SpeedMatch, 'game' | 'options' | 'phase' | 'faceDown' | 'ready' | 'drops' | 'purses' | 'takers'> {
  /** Null while it is face down. */
  word: string | null;
  done: string[];
  /** The viewer's own pile, and what is left of it. */
  pile: string[];
  hand: string[];
  /** Only at the reveal: nothing before it may tell whether a drop was right. */
  chest: Chest | null;
  /** At the reveal of round 5 or of a final: who can still win. */
  contenders: string[];
}

export function view(match: SpeedMatch, viewer: string | null): SpeedView {
  const { game, options, phase, faceDown, ready, drops, purses, takers } = match;
  const revealed = phase === 'reveal';
  const visible = revealed || phase === 'reading' || !faceDown;
  return matchView(match, {
    game,
    options,
    phase,
    faceDown,
    ready,
    drops,
    purses,
    takers,
    word: visible ? (match.words[match.round - 1] ?? null) : null,
    done: match.done.map(({ player }) => player),
    pile: [...(match.piles.find((pile) => pile.player === viewer)?.letters ?? '')],
    hand: viewer ? handOf(match, viewer) : [],
    chest: revealed ? chestOf(match) : null,
    contenders: revealed && match.round >= ROUNDS ? contenders(match) : [],
  });
}
