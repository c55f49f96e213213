import type { Input, Match } from '../../games/index.js';
import type { Body } from '../../table/message.js';
import type { Table } from '../../table/table.js';
import type { Call } from '../call.js';

/** Shows a stored move on the card that was clicked. Any other click gets the private reply. */
async function showMove(call: Call, table: Table, privately: () => Body | string): Promise<void> {
  const { reply, interaction, app } = call;
  const message = interaction.isChatInputCommand() ? null : interaction.message;
  if (!message || !table.publisher.postings.byMessage(message.id)) return reply.show(privately());
  const send = async (body: Body) => {
    const began = app.clock.now();
    await reply.update(body);
    return { id: message.id, at: interaction.createdTimestamp + app.clock.now() - began };
  };
  if (!reply.fresh || !(await table.publisher.carry(message.id, send))) await reply.acknowledge();
}

/** Queues a move at once, and answers when it is stored. Null if it was refused, which the player is told. */
export async function submit(call: Call, table: Table, input: Input): Promise<Match | null> {
  const outcome = await table.submit(input);
  if (typeof outcome !== 'string') return outcome;
  await call.refuse(outcome);
  return null;
}

export async function play(
  call: Call,
  table: Table,
  input: Input,
  privately: (match: Match) => Body | string = () => '✅',
) {
  const match = await submit(call, table, input);
  if (match) await showMove(call, table, () => privately(match));
}
