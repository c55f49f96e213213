import type { Match, View } from '../games/index.js';
import { rulesOf, viewOf } from '../games/index.js';
import type { Standing } from '../games/match/definition.js';
import type { Report } from './store.js';

/** All that a game's cards are built from. */
export interface CardContext<V = View> {
  gameId: string;
  view: V;
  /** Once the game is finished. */
  standings: Standing[];
  report: Report | null;
  now: number;
  /** Whether the bot can read what players type, and can use reactions. */
  hasMessageContent: boolean;
  reactions: boolean;
}

/** Gives a function that works out a state's public view and standings, once for each state. */
export function memoizeView(): (match: Match) => Pick<CardContext, 'view' | 'standings'> {
  let last: { match: Match; view: View; standings: Standing[] } | undefined;
  return (match) => {
    if (last?.match !== match) {
      const standings = match.ending === 'finished' ? rulesOf(match).standings(match) : [];
      last = { match, view: viewOf(match), standings };
    }
    return last;
  };
}
