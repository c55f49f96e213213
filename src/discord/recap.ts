import type { Guild } from 'discord.js';
import { type GuildRow, updateGuild } from '../community/guilds.js';
import { weekOf } from '../community/periods.js';
import { postLanguageOf, readSettings } from '../community/settings.js';
import { awaitingRecap, closeWeek, recapOf } from '../community/weeks.js';
import { dayOf } from '../lib/days.js';
import type { Shards } from '../lib/shards.js';
import { nonceFor } from '../messages/publisher.js';
import { recapCard } from '../ui/community/leaderboard.js';
import { forEachGuild, type GuildLookup } from './guild-jobs.js';
import { syncMembers } from './member-sync.js';
import { postOnce } from './post-once.js';
import type { Services } from './services.js';

async function closeLastWeek(services: Services, row: GuildRow, guild: Guild): Promise<void> {
  const { db, clock } = services;
  const settings = readSettings(row.settings);
  const week = weekOf(dayOf(clock.now(), settings.timezone)) - 1;
  if (row.recapWeek === null || row.recapWeek >= week) return;
  await syncMembers(services, guild, (await recapOf(db, row.id, week)).rows);
  const recap = await recapOf(db, row.id, week);
  if (settings.recapChannel && recap.rows.length > 0) {
    await postOnce(services, {
      guildId: row.id,
      channelId: settings.recapChannel,
      card: recapCard(recap, postLanguageOf(settings, 'recapChannel', guild.preferredLocale)),
      nonce: nonceFor(row.id, 'recap', week),
      triedAt: row.recapTriedAt,
      markTried: (recapTriedAt) => updateGuild(db, row.id, { recapTriedAt }),
    });
  }
  await closeWeek(db, row.id, recap);
}

/** Posts last week's recap and moves the champion's role, where that is still to do. */
export async function closeWeeks(services: Services, shards: Shards, guildOf: GuildLookup): Promise<void> {
  // East of UTC, it may be tomorrow already.
  const rows = await awaitingRecap(services.db, shards, weekOf(dayOf(services.clock.now()) + 1) - 1);
  await forEachGuild(services, rows, guildOf, closeLastWeek);
  await services.roles.run();
}
