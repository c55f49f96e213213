import type { ComponentContext } from '../../discord/interaction-context.js';
import { play, submit } from '../../discord/moves.js';
import type { Match } from '../../games/index.js';
import { seatOf } from '../../games/match/seats.js';
import type { SpeedMatch } from '../../games/speed-letters/state.js';
import { view } from '../../games/speed-letters/view.js';
import { SPEED } from '../../locales/strings/speed.js';
import type { Table } from '../../table/table.js';
import type { ControlId } from '../shared/components.js';
import { handOf } from './hand.js';

export async function pressInSpeed(
  context: ComponentContext,
  table: Table,
  match: SpeedMatch,
  pressed: ControlId,
): Promise<void> {
  const { action, scene, details } = pressed;
  const { player, interaction } = context;
  const [page = 0, seen = 0] = details.map((detail) => Math.abs(Number.parseInt(detail, 10)) || 0);
  const hand = (now: Match) => handOf(table.id, view(now as SpeedMatch, player.id), player, { page, seen });
  const dealsHands = match.options.input === 'cards' && match.phase !== 'reveal';

  if (action === 'done') {
    await play(
      context,
      table,
      { type: 'done', player: player.id, id: interaction.id, scene },
      () => SPEED[player.language].youAreDone,
    );
  } else if (action === 'ready' && !dealsHands) {
    await play(context, table, { type: 'ready', player: player.id, scene });
  } else if (action === 'ready') {
    const outcome = await table.submit({ type: 'ready', player: player.id, scene });
    const late = outcome === 'already-done' || (outcome === 'stale' && scene === table.match.scene);
    // Whoever presses it twice, or just too late, still wants their hand.
    await (typeof outcome !== 'string' || late ? context.reply.ephemeral(hand(table.match)) : context.refuse(outcome));
  } else if (action === 'hand' && dealsHands && scene === match.scene) {
    const seat = seatOf(match, player.id);
    await (seat?.playing ? context.reply.show(hand(match)) : context.refuse(seat ? 'not-playing' : 'not-seated'));
  } else if (action === 'drop') {
    const drop = { letter: details[2] ?? '', id: interaction.id, sentAt: interaction.createdTimestamp };
    const after = await submit(context, table, { type: 'drop', player: player.id, scene, ...drop });
    if (after) await context.reply.show(hand(after));
  }
}
