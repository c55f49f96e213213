import { ticksOf } from '../community/members.js';
import { changeNight, nightsIn, ratingOf, type StoredNight } from '../community/nights.js';
import type { NightInput } from '../games/night/rules.js';
import { tableSizes } from '../games/night/seating.js';
import { currentTables, type Night, present } from '../games/night/state.js';
import { localeOf } from '../locales/index.js';
import { leaveQuestion, ownPlace } from '../ui/night/replies.js';
import type { NIGHT_ACTIONS } from '../ui/shared/custom-ids.js';
import { busyReason } from './game-limits.js';
import type { InteractionContext } from './interaction-context.js';

type NightControl = (context: InteractionContext, stored: StoredNight, detail?: string) => Promise<unknown>;

const textsFor = ({ player }: InteractionContext) => localeOf(player.language).night;

export function isOrganiser(context: InteractionContext): boolean {
  return context.may('ManageEvents') || context.may('ManageGuild');
}

/** Null if the night refused, which the player is told. */
async function change(context: InteractionContext, id: string, input: NightInput): Promise<Night | null> {
  const { db, clock, nights } = context.services;
  const outcome = await changeNight(db, id, input, clock.now());
  if (!outcome.ok) {
    await context.reply.show(textsFor(context).refusals[outcome.reason]);
    return null;
  }
  nights.advance(id);
  return outcome.value;
}

export const NIGHT_CONTROLS: Record<(typeof NIGHT_ACTIONS)[number], NightControl> = {
  async join(context, { id, guildId, night }, team = '') {
    const { services, player, reply } = context;
    const [ticks, rating] = await Promise.all([
      ticksOf(services.db, guildId, player.id),
      ratingOf(services.db, guildId, player.id, night.plan.game),
    ]);
    const entrant = { id: player.id, name: player.name, ticks, rating };
    const joined = await change(context, id, {
      type: 'join',
      player: entrant,
      team: /^\d$/.test(team) ? Number(team) : null,
    });
    if (joined) await reply.show(ownPlace(id, joined, player));
  },
  async leave(context, { id, night }, confirmed) {
    const { services, player, reply } = context;
    const own = currentTables(night).find(({ players, results }) => !results && players.includes(player.id));
    if (own && !confirmed) return reply.show(leaveQuestion(id, player.language));
    if (!(await change(context, id, { type: 'leave', player: player.id }))) return;
    void services.tables.inChannel(own?.place?.threadId ?? '')?.submit({ type: 'leave', player: player.id });
    await reply.show(textsFor(context).left);
  },
  me: ({ reply, player }, { id, night }) => reply.show(ownPlace(id, night, player)),
  async start(context, { id, guildId, channelId, night }) {
    if (!isOrganiser(context)) return context.refuse('organisers-only');
    const t = textsFor(context);
    const others = (await nightsIn(context.services.db, guildId)).filter(
      (other) => other.id !== id && other.channelId === channelId,
    );
    if (others.some((other) => other.night.round > 0 || other.night.phase === 'check-in'))
      return context.reply.show(t.clash);
    if (night.phase === 'check-in' && present(night).length === 0) return context.reply.show(t.nobodyHere);
    const busy = busyReason(context.services, tableSizes(night.players.length).length);
    if (busy) return context.refuse(busy);
    const started = await change(context, id, { type: 'start', busy: false });
    if (started) await context.reply.show(started.round > 0 ? t.begun : t.checkInOpen);
  },
  async cancel(context, { id }) {
    if (!isOrganiser(context)) return context.refuse('organisers-only');
    if (await change(context, id, { type: 'end', ending: 'cancelled' }))
      await context.reply.show(textsFor(context).cancelled);
  },
};
