import type { Match, View } from '../games/index.js';
import { rulesOf, viewOf } from '../games/index.js';
import type { Standing } from '../games/match/definition.js';
import type { Card } from '../messages/card.js';
import type { Report } from './store.js';

/** All that a game's cards are built from. */
export interface CardContext<V = View> {
  gameId: string;
  view: V;
  /** Once the game is finished. */
  standings: Standing[];
  report: Report | null;
  /** On Discord's clock, as the view's timer is. */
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

/** Builds cards whose deadlines are right for their readers when Discord's clock is `offsetMs` ahead of ours. */
export function onDiscordsClock(
  context: CardContext,
  offsetMs: number,
  cardsOf: (context: CardContext) => Card[],
): Card[] {
  if (offsetMs === 0) return cardsOf(context);
  const { view, now } = context;
  const { setAt, startedAt } = view.timer;
  const timer = { ...view.timer, setAt: setAt + offsetMs, startedAt: startedAt === null ? null : startedAt + offsetMs };
  return cardsOf({ ...context, view: { ...view, timer }, now: now + offsetMs }).map((card) =>
    card.refreshAt === undefined ? card : { ...card, refreshAt: card.refreshAt - offsetMs },
  );
}
