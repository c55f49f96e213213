import type { Game, View } from '../games/index.js';
import type { Card, CardContext } from '../messages/card.js';
import { happyViews } from './happy-letters/index.js';
import { lastCard } from './shared/ending.js';
import type { GameCards } from './shared/game-ui.js';
import { lobbyCard } from './shared/lobby.js';
import { speedViews } from './speed-letters/index.js';

const VIEWS: Record<Game, GameCards<View>> = { happy: happyViews, speed: speedViews };

/** The cards that a game's channel should have now, the newest last. */
export function present(context: CardContext): Card[] {
  const { game, ending, round } = context.view;
  if (ending) return [lastCard(context, VIEWS[game], ending)];
  return round === 0 ? [lobbyCard(context, VIEWS[game])] : VIEWS[game].rounds(context);
}
