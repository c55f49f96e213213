import { ticksOf } from '../../community/members.js';
import { viewOf } from '../../games/index.js';
import { SKILLS } from '../../games/match/state.js';
import type { Table } from '../../table/table.js';
import type { Pressed } from '../../views/controls.js';
import { opponentOffer } from '../../views/lobby.js';
import { TABLE } from '../../views/strings/table.js';
import type { Call, PressCall } from '../call.js';
import { play, submit } from './moves.js';

export async function join(call: Call, table: Table, scene: number | undefined): Promise<void> {
  const { id, name, language } = call.player;
  const t = TABLE[language];
  const ticks = await ticksOf(call.app.db, call.guildId, id);
  // Whoever presses Join just as the host presses Start is a latecomer, not a stale click.
  const input = { type: 'join', player: id, name, ticks, scene: scene === 0 ? undefined : scene } as const;
  await play(call, table, input, (match) => (match.round > 0 ? t.joinedNext : t.joined));
}

/** Undefined if the control is not one of the lobby's. */
export function pressInLobby(
  call: PressCall,
  table: Table,
  { action, scene, details }: Pressed,
): Promise<void> | undefined {
  const { id: player, language } = call.player;
  const t = TABLE[language];
  const skill = SKILLS.find((known) => known === (details[0] ?? call.given()));
  const { match } = table;
  switch (action) {
    case 'join':
      return join(call, table, scene);
    case 'leave':
      return play(call, table, { type: 'leave', player, scene }, () => t.youLeft);
    case 'start':
      if (match.host === player && match.seats.length < 2)
        return call.reply.say(opponentOffer(table.id, viewOf(match), language));
      return play(call, table, { type: 'start', player, scene });
    case 'computer':
      if (skill) return play(call, table, { type: 'add-computer', player, skill, scene });
      return call.given() === 'remove' ? play(call, table, { type: 'remove-computer', player, scene }) : undefined;
    case 'duel':
      return (
        skill &&
        submit(call, table, { type: 'add-computer', player, skill, scene }).then(async (seated) => {
          if (seated) await play(call, table, { type: 'start', player, scene }, () => t.started);
        })
      );
  }
}
