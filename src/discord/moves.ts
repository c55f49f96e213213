import { type Input, type Match, viewOf } from '../games/index.js';
import type { Body } from '../messages/payloads.js';
import type { MoveRefusal } from '../table/move-queue.js';
import type { Table } from '../table/table.js';
import { refusalText } from '../ui/index.js';
import { seatOffer } from '../ui/shared/seats.js';
import type { InteractionContext } from './interaction-context.js';

/** Shows a stored move on the card that was clicked. Any other click gets the private reply. */
async function showMove(context: InteractionContext, table: Table, privately: () => Body | string): Promise<void> {
  const { reply, interaction, services } = context;
  const message = interaction.isChatInputCommand() ? null : interaction.message;
  if (!message || !table.publisher.messages.byMessage(message.id)) return reply.show(privately());
  const send = async (body: Body) => {
    const began = services.clock.now();
    await reply.update(body);
    return { id: message.id, at: interaction.createdTimestamp + services.clock.now() - began };
  };
  if (!reply.fresh || !(await table.publisher.sendViaInteraction(message.id, send))) await reply.acknowledge();
}

export function refuseMove(
  { reply, player, interaction }: InteractionContext,
  table: Table,
  reason: MoveRefusal,
): Promise<void> {
  if (reason === 'not-seated' || reason === 'reserved')
    return reply.ephemeral(seatOffer(table.id, viewOf(table.match), player));
  // The card shows these already, and a reply would only push it up.
  if (interaction.isButton() && (reason === 'already-done' || reason === 'ignored')) return reply.acknowledge();
  const text = refusalText(table.match.game, reason, player.language);
  // A private reply that is out of date is replaced.
  return reason === 'stale' || reason === 'over' ? reply.show(text) : reply.ephemeral(text);
}

/** Queues a move at once, and answers when it is stored. Null if it was refused, which the player is told. */
export async function submit(context: InteractionContext, table: Table, input: Input): Promise<Match | null> {
  const outcome = await table.submit(input);
  if (outcome.ok) return outcome.value;
  await refuseMove(context, table, outcome.reason);
  return null;
}

export async function play(
  context: InteractionContext,
  table: Table,
  input: Input,
  privately: (match: Match) => Body | string = () => '✅',
) {
  const match = await submit(context, table, input);
  if (match) await showMove(context, table, () => privately(match));
}
