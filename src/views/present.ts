import type { Game, View } from '../games/index.js';
import type { Card, Scene } from '../table/card.js';
import { lastCard } from './ending.js';
import type { GameViews } from './game-views.js';
import { happyViews } from './happy-letters/views.js';
import { lobbyCard } from './lobby.js';
import { speedViews } from './speed-letters/views.js';

const VIEWS: Record<Game, GameViews<View>> = { happy: happyViews, speed: speedViews };

/** The cards that a game's channel should have now, the newest last. */
export function present(scene: Scene): Card[] {
  const { game, ending, round } = scene.view;
  if (ending) return [lastCard(scene, VIEWS[game], ending)];
  return round === 0 ? [lobbyCard(scene, VIEWS[game])] : VIEWS[game].rounds(scene);
}
