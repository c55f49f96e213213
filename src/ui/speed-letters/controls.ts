import type { SpeedTypes } from '../../games/speed-letters/types.js';
import { localeOf } from '../../locales/index.js';
import type { Control } from '../shared/game-ui.js';
import type { SpeedAction } from './actions.js';

export const speedControls: Record<SpeedAction, Control<SpeedTypes>> = {
  ready: ({ player, scene, play }) => play({ type: 'ready', player: player.id, scene }),
  // An earlier release's private hand has the letter last too. Its tap counts, and it then points to the GO card.
  drop: ({ player, scene, details, interactionId: id, sentAt, play }) =>
    play(
      { type: 'drop', player: player.id, scene, letter: details.at(-1) ?? '', id, sentAt },
      () => localeOf(player.language).speed.useGoCard,
    ),
  done: ({ player, scene, interactionId, play }) =>
    play(
      { type: 'done', player: player.id, id: interactionId, scene },
      () => localeOf(player.language).speed.youAreDone,
    ),
};
