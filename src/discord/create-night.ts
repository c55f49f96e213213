import { nightsIn, storeNight } from '../community/nights.js';
import { findPack } from '../community/packs.js';
import { PACES } from '../community/settings.js';
import { createNight } from '../games/night/rules.js';
import type { Plan } from '../games/night/state.js';
import { DAY_MS, HOUR_MS } from '../lib/days.js';
import { localeOf } from '../locales/index.js';
import { readTime } from '../locales/read-time.js';
import { createdReply, timeRead } from '../ui/night/replies.js';
import { escapeText } from '../ui/shared/user-text.js';
import { abilitiesIn, hasSlowmode, needsNewThread, whyNotHere } from './game-channel.js';
import { busyReason } from './game-limits.js';
import type { InteractionContext } from './interaction-context.js';

/** One row of buttons can name them all. */
const NIGHTS_PER_SERVER = 5;
const DAYS_AHEAD = 60;

type Asked = Pick<Plan, 'game' | 'pack' | 'games' | 'teams'> & { when: string; weekly: boolean };

export async function planNight(context: InteractionContext, { when, weekly, ...asked }: Asked): Promise<void> {
  const { services, guildId, channelId, player, reply, interaction } = context;
  const { db, clock } = services;
  const t = localeOf(player.language).night;
  const { settings, language } = await context.serverSettings();
  if (!needsNewThread(context, true, settings)) return reply.ephemeral(t.needsTextChannel);
  const problem = (await whyNotHere(context, settings, true)) ?? (await whyNotHere(context, settings, false));
  if (problem) return reply.ephemeral(problem);
  if (asked.pack && !(await findPack(db, guildId, asked.pack))) return context.refuse('no-pack');

  const now = clock.now();
  const startsAt = await readTime(when, [language, player.language], settings.timezone, now);
  if (startsAt === undefined) return reply.ephemeral(t.unreadTime);
  if (startsAt < now || startsAt > now + DAYS_AHEAD * DAY_MS)
    return reply.ephemeral(
      t.timeOutOfRange(escapeText(timeRead(startsAt, settings.timezone, player.language)), DAYS_AHEAD),
    );
  const busy = startsAt === now && busyReason(services, 1);
  if (busy) return context.refuse(busy);
  const planned = await nightsIn(db, guildId);
  if (planned.length >= NIGHTS_PER_SERVER) return reply.ephemeral(t.tooMany(NIGHTS_PER_SERVER));
  const here = planned.filter((other) => other.channelId === channelId);
  if (here.some(({ night }) => Math.abs((night.round > 0 ? now : night.plan.startsAt) - startsAt) < HOUR_MS))
    return reply.ephemeral(t.clash);

  const plan = {
    ...asked,
    language,
    startsAt,
    weekly: weekly ? { emptyWeeks: 0 } : null,
    pace: PACES[settings.pace],
    slowmode: hasSlowmode(context, true),
  };
  const night = createNight(plan, services.seed(), now);
  const stored = {
    id: interaction.id,
    guildId,
    channelId,
    night,
    cards: { abilities: abilitiesIn(context), posted: [] },
  };
  await storeNight(db, stored);
  // The card follows the reply, so that it is the newest message on the organiser's screen too.
  await reply
    .ephemeral(createdReply(stored, settings.timezone, player.language))
    .finally(() => services.nights.start(stored));
}
