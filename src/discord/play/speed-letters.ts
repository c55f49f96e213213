import type { Match } from '../../games/index.js';
import { seatOf } from '../../games/match/seats.js';
import type { SpeedMatch } from '../../games/speed-letters/state.js';
import { view } from '../../games/speed-letters/view.js';
import type { Table } from '../../table/table.js';
import type { Pressed } from '../../views/controls.js';
import { handOf } from '../../views/speed-letters/hand.js';
import { SPEED } from '../../views/strings/speed.js';
import type { PressCall } from '../call.js';
import { play, submit } from './moves.js';

export async function pressInSpeed(call: PressCall, table: Table, match: SpeedMatch, pressed: Pressed): Promise<void> {
  const { action, scene, details } = pressed;
  const { player, interaction } = call;
  const [page = 0, seen = 0] = details.map((detail) => Math.abs(Number.parseInt(detail, 10)) || 0);
  const hand = (now: Match) => handOf(table.id, view(now as SpeedMatch, player.id), player, { page, seen });
  const dealsHands = match.options.input === 'cards' && match.phase !== 'reveal';

  if (action === 'done') {
    await play(
      call,
      table,
      { type: 'done', player: player.id, id: interaction.id, scene },
      () => SPEED[player.language].youAreDone,
    );
  } else if (action === 'ready' && !dealsHands) {
    await play(call, table, { type: 'ready', player: player.id, scene });
  } else if (action === 'ready') {
    const outcome = await table.submit({ type: 'ready', player: player.id, scene });
    const late = outcome === 'already-done' || (outcome === 'stale' && scene === table.match.scene);
    // Whoever presses it twice, or just too late, still wants their hand.
    await (typeof outcome !== 'string' || late ? call.reply.say(hand(table.match)) : call.refuse(outcome));
  } else if (action === 'hand' && dealsHands && scene === match.scene) {
    const seat = seatOf(match, player.id);
    await (seat?.playing ? call.reply.show(hand(match)) : call.refuse(seat ? 'not-playing' : 'not-seated'));
  } else if (action === 'drop') {
    const drop = { letter: details[2] ?? '', id: interaction.id, sentAt: interaction.createdTimestamp };
    const after = await submit(call, table, { type: 'drop', player: player.id, scene, ...drop });
    if (after) await call.reply.show(hand(after));
  }
}
