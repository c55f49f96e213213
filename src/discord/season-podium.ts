import type { Guild } from 'discord.js';
import { type GuildRow, updateGuild } from '../community/guilds.js';
import { firstDayOfMonth, monthOf } from '../community/periods.js';
import { awaitingPodium, closeSeason, podiumOf } from '../community/seasons.js';
import { postLanguageOf, readSettings } from '../community/settings.js';
import { dayOf } from '../lib/days.js';
import type { Shards } from '../lib/shards.js';
import { illustrate } from '../messages/image-cache.js';
import { nonceFor } from '../messages/publisher.js';
import { seasonCard } from '../ui/community/season.js';
import { forEachGuild, type GuildLookup } from './guild-jobs.js';
import { syncMembers } from './member-sync.js';
import { postOnce } from './post-once.js';
import type { Services } from './services.js';

/** Later than this, a podium is old news and is only recorded. */
const POSTED_WITHIN_DAYS = 7;

async function closeNextSeason(services: Services, row: GuildRow, guild: Guild): Promise<void> {
  const { db, clock } = services;
  const settings = readSettings(row.settings);
  const today = dayOf(clock.now(), settings.timezone);
  const month = row.seasonMonth === null ? monthOf(today) - 1 : row.seasonMonth + 1;
  if (month >= monthOf(today)) return;
  const { recapChannel } = settings;
  if (recapChannel && today - firstDayOfMonth(month + 1) < POSTED_WITHIN_DAYS) {
    await syncMembers(services, guild, await podiumOf(db, row.id, month));
    const podium = await podiumOf(db, row.id, month);
    const card = seasonCard(month, podium, postLanguageOf(settings, 'recapChannel', guild.preferredLocale));
    const channel = guild.channels.cache.get(recapChannel);
    const pictured = Boolean(channel && guild.members.me?.permissionsIn(channel).has('AttachFiles'));
    if (podium.length > 0) {
      await postOnce(services, {
        guildId: row.id,
        channelId: recapChannel,
        card: await illustrate(card, pictured, services),
        nonce: nonceFor(row.id, 'season', month),
        triedAt: row.seasonTriedAt,
        markTried: (seasonTriedAt) => updateGuild(db, row.id, { seasonTriedAt }),
      });
    }
  }
  await closeSeason(db, row.id, month, clock.now());
}

/** Records last month's podium in each server, and posts it where the recap goes. */
export async function closeSeasons(services: Services, shards: Shards, guildOf: GuildLookup): Promise<void> {
  // East of UTC, it may be tomorrow already.
  const rows = await awaitingPodium(services.db, shards, monthOf(dayOf(services.clock.now()) + 1) - 1);
  await forEachGuild(services, rows, guildOf, closeNextSeason);
}
