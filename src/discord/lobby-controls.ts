import { ticksOf } from '../community/members.js';
import { viewOf } from '../games/index.js';
import { SKILLS } from '../games/match/state.js';
import { TABLE } from '../locales/strings/table.js';
import type { Table } from '../table/table.js';
import type { ControlId } from '../ui/shared/components.js';
import { opponentOffer } from '../ui/shared/lobby.js';
import type { ComponentContext, InteractionContext } from './interaction-context.js';
import { play, submit } from './moves.js';

export async function join(context: InteractionContext, table: Table, scene: number | undefined): Promise<void> {
  const { id, name, language } = context.player;
  const t = TABLE[language];
  const ticks = await ticksOf(context.services.db, context.guildId, id);
  // Whoever presses Join just as the host presses Start is a latecomer, not a stale click.
  const input = { type: 'join', player: id, name, ticks, scene: scene === 0 ? undefined : scene } as const;
  await play(context, table, input, (match) => (match.round > 0 ? t.joinedNext : t.joined));
}

/** Undefined if the control is not one of the lobby's. */
export function pressInLobby(
  context: ComponentContext,
  table: Table,
  { action, scene, details }: ControlId,
): Promise<void> | undefined {
  const { id: player, language } = context.player;
  const t = TABLE[language];
  const skill = SKILLS.find((known) => known === (details[0] ?? context.given()));
  const { match } = table;
  switch (action) {
    case 'join':
      return join(context, table, scene);
    case 'leave':
      return play(context, table, { type: 'leave', player, scene }, () => t.youLeft);
    case 'start':
      if (match.host === player && match.seats.length < 2)
        return context.reply.ephemeral(opponentOffer(table.id, viewOf(match), language));
      return play(context, table, { type: 'start', player, scene });
    case 'computer':
      if (skill) return play(context, table, { type: 'add-computer', player, skill, scene });
      return context.given() === 'remove'
        ? play(context, table, { type: 'remove-computer', player, scene })
        : undefined;
    case 'duel':
      return (
        skill &&
        submit(context, table, { type: 'add-computer', player, skill, scene }).then(async (seated) => {
          if (seated) await play(context, table, { type: 'start', player, scene }, () => t.started);
        })
      );
  }
}
