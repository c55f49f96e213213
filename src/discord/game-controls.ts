import { apply, viewOf } from '../games/index.js';
import { lexicon } from '../locales/lexicon.js';
import type { Table } from '../table/table.js';
import { uiOf } from '../ui/index.js';
import type { ControlId } from '../ui/shared/custom-ids.js';
import { readControl } from '../ui/shared/custom-ids.js';
import type { LobbyAction } from '../ui/shared/lobby.js';
import type { ComponentContext, InteractionContext } from './interaction-context.js';
import { LOBBY_CONTROLS } from './lobby-controls.js';
import { play, refuseMove } from './moves.js';

/** Only these work from any moment of a game. */
const SCENELESS: string[] = ['join', 'leave', 'seat'] satisfies LobbyAction[];

/** Not `controls[action]` alone, which a forged "constructor" would find. */
function lookUp<T>(controls: Record<string, T>, action: string): T | undefined {
  return Object.hasOwn(controls, action) ? controls[action] : undefined;
}

/** Runs one of the controls of a table's game, for a click or for a command that stands for one. */
export function runControl(
  context: InteractionContext,
  table: Table,
  { action, scene, details }: Omit<ControlId, 'gameId'>,
  given: string,
): Promise<unknown> | undefined {
  const { player, interaction, reply, services } = context;
  return lookUp(
    uiOf(table.match.game).controls,
    action,
  )?.({
    gameId: table.id,
    player,
    interactionId: interaction.id,
    sentAt: interaction.createdTimestamp,
    scene,
    details,
    given,
    view: () => viewOf(table.match, player.id),
    check: (move) => apply(table.match, move, { now: services.clock.now(), lexicon }),
    submit: (move) => table.submit(move),
    play: (move, privately) => play(context, table, move, privately),
    refuse: (reason) => refuseMove(context, table, reason),
    illustrate: (card) => context.illustrate(card),
    reply,
  });
}

/** A control of a game or its lobby. The game is looked up by the channel, so no id can reach one elsewhere. */
export async function onGameComponent(context: ComponentContext, parts: string[]): Promise<unknown> {
  const control = readControl(parts);
  const table = context.services.tables.inChannel(context.channelId);
  if (table?.id !== control.gameId) return context.refuse('over');
  if (control.scene === undefined && !SCENELESS.includes(control.action)) return context.refuse('stale');
  const inLobby = lookUp(LOBBY_CONTROLS, control.action);
  const run = () => (inLobby ? inLobby(context, table, control) : runControl(context, table, control, context.given()));
  if (!context.interaction.isStringSelectMenu()) return run();
  // A menu keeps its pick until its message is edited, and neither a dialog nor a refusal does that.
  table.publisher.messages.outdate(context.interaction.message.id);
  try {
    return await run();
  } finally {
    table.publisher.wake();
  }
}
