import { seatOf } from '../../games/match/seats.js';
import type { SpeedTypes } from '../../games/speed-letters/types.js';
import type { SpeedView } from '../../games/speed-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import type { Control, ControlContext } from '../shared/game-ui.js';
import type { SpeedAction } from './actions.js';
import { handOf } from './hand.js';

type Context = ControlContext<SpeedTypes>;

/** The custom id holds the page on show, and how many drops its player has seen. */
function handFor({ gameId, view, player, details }: Context): Body {
  const [page = 0, seen = 0] = details.map((detail) => Math.abs(Number.parseInt(detail, 10)) || 0);
  return handOf(gameId, view(), player, { page, seen });
}

function dealsHands({ options, phase }: SpeedView): boolean {
  return options.input === 'cards' && phase !== 'reveal';
}

export const speedControls: Record<SpeedAction, Control<SpeedTypes>> = {
  async ready(context) {
    const { player, scene, view } = context;
    const move = { type: 'ready', player: player.id, scene } as const;
    if (!dealsHands(view())) return context.play(move);
    const outcome = await context.submit(move);
    if (!outcome.ok) {
      // Whoever presses it twice, or just too late, still wants their hand.
      const late = outcome.reason === 'already-done' || (outcome.reason === 'stale' && scene === view().scene);
      if (!late) return context.refuse(outcome.reason);
    }
    return context.reply.ephemeral(handFor(context));
  },
  hand(context) {
    const view = context.view();
    if (!dealsHands(view) || context.scene !== view.scene) return undefined;
    const seat = seatOf(view, context.player.id);
    return seat?.playing ? context.reply.show(handFor(context)) : context.refuse(seat ? 'not-playing' : 'not-seated');
  },
  async drop(context) {
    const { player, scene, details, interactionId: id, sentAt } = context;
    const [, , letter = ''] = details;
    const outcome = await context.submit({ type: 'drop', player: player.id, scene, letter, id, sentAt });
    return outcome.ok ? context.reply.show(handFor(context)) : context.refuse(outcome.reason);
  },
  done: ({ player, scene, interactionId, play }) =>
    play(
      { type: 'done', player: player.id, id: interactionId, scene },
      () => localeOf(player.language).speed.youAreDone,
    ),
};
