import { ticksOf } from '../community/members.js';
import { viewOf } from '../games/index.js';
import { SKILLS } from '../games/match/state.js';
import { localeOf } from '../locales/index.js';
import type { Table } from '../table/table.js';
import { uiOf } from '../ui/index.js';
import type { ControlId } from '../ui/shared/custom-ids.js';
import type { LobbyAction } from '../ui/shared/lobby.js';
import { opponentOffer } from '../ui/shared/lobby.js';
import { seatOffer } from '../ui/shared/seats.js';
import type { ComponentContext, InteractionContext } from './interaction-context.js';
import { play, submit } from './moves.js';

export async function join(context: InteractionContext, table: Table, scene: number | undefined): Promise<void> {
  const { id, name, language } = context.player;
  const t = localeOf(language).table;
  const ticks = await ticksOf(context.services.db, context.guildId, id);
  // Whoever presses Join just as the host presses Start is a latecomer, not a stale click.
  const input = { type: 'join', player: id, name, ticks, scene: scene === 0 ? undefined : scene } as const;
  await play(context, table, input, (match) => (match.round > 0 ? t.joinedNext : t.joined));
}

type LobbyControl = (context: ComponentContext, table: Table, control: ControlId) => Promise<unknown> | undefined;

const skillNamed = (name: string | undefined) => SKILLS.find((skill) => skill === name);

export const LOBBY_CONTROLS: Record<LobbyAction, LobbyControl> = {
  join: (context, table, { scene }) => join(context, table, scene),
  leave(context, table, { scene }) {
    const { id: player, language } = context.player;
    const { youLeft } = localeOf(language).table;
    return play(context, table, { type: 'leave', player, scene }, (match) =>
      match.ending ? youLeft : seatOffer(table.id, viewOf(match), context.player, youLeft),
    );
  },
  seat: (context, table) => context.reply.ephemeral(seatOffer(table.id, viewOf(table.match), context.player)),
  choose(context, table, { scene, details: [choice = ''] }) {
    const { match } = table;
    // The id may be forged, to ask for typing where there can be none.
    const offered = uiOf(match.game).cards.switches?.(viewOf(match), context.services.hasMessageContent) ?? [];
    if (!offered.some((offer) => offer.choice === choice)) return context.reply.acknowledge();
    return play(context, table, { type: 'choose', player: context.player.id, choice, scene });
  },
  start(context, table, { scene }) {
    const { id: player, language } = context.player;
    const { match } = table;
    if (match.host === player && match.seats.length < 2) {
      return context.reply.ephemeral(opponentOffer(table.id, viewOf(match), language));
    }
    return play(context, table, { type: 'start', player, scene });
  },
  computer(context, table, { scene, details }) {
    const player = context.player.id;
    const skill = skillNamed(details[0] ?? context.given());
    if (skill) return play(context, table, { type: 'add-computer', player, skill, scene });
    return context.given() === 'remove' ? play(context, table, { type: 'remove-computer', player, scene }) : undefined;
  },
  /** Seats a computer and starts at once. */
  async duel(context, table, { scene, details }) {
    const { id: player, language } = context.player;
    const skill = skillNamed(details[0]);
    if (!skill || !(await submit(context, table, { type: 'add-computer', player, skill, scene }))) return;
    await play(context, table, { type: 'start', player, scene }, () => localeOf(language).table.started);
  },
};
