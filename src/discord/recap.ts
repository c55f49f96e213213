import { SnowflakeUtil } from 'discord.js';
import { weekOf } from '../community/periods.js';
import { languageIn, readSettings } from '../community/settings.js';
import { awaitingRecap, closeWeek, markRecapTried, recapOf } from '../community/weeks.js';
import type { Shards } from '../lib/shards.js';
import { failureOf } from '../messages/channel.js';
import { layoutOf, signatureOf } from '../messages/layout.js';
import type { Body } from '../messages/payloads.js';
import { nonceFor } from '../messages/publisher.js';
import { recapCard } from '../ui/community/leaderboard.js';
import { DiscordChannel } from './channel.js';
import type { Services } from './services.js';

/** Room for this machine's clock being ahead of Discord's. */
const CLOCK_SLACK_MS = 60_000;

type Awaiting = Awaited<ReturnType<typeof awaitingRecap>>[number];

async function postOnce(
  services: Services,
  guild: Awaiting,
  channelId: string,
  week: number,
  card: Body,
): Promise<void> {
  const channel = new DiscordChannel(services.api, channelId);
  try {
    if (guild.recapTriedAt !== null) {
      // A nonce lasts only minutes, so after a crash the channel itself says whether the recap arrived.
      const since = SnowflakeUtil.generate({ timestamp: guild.recapTriedAt - CLOCK_SLACK_MS });
      if (
        (await channel.history(String(since))).some(
          ({ signature }) => signature?.heading === signatureOf(layoutOf(card)).heading,
        )
      )
        return;
    }
    await markRecapTried(services.db, guild.id, services.clock.now());
    await channel.post(card, nonceFor(guild.id, 'recap', week));
  } catch (error) {
    if (!failureOf(error) || failureOf(error) === 'transient') throw error;
    services.log.warn({ error, guild: guild.id }, 'a recap can’t be posted');
  }
}

async function closeWeekOf(services: Services, guild: Awaiting, week: number, locale: string): Promise<void> {
  const settings = readSettings(guild.settings);
  const recap = await recapOf(services.db, guild.id, week);
  if (settings.recapChannel && recap.rows.length > 0) {
    const language = languageIn(settings, { channelId: settings.recapChannel, parentId: null }, locale);
    await postOnce(services, guild, settings.recapChannel, week, recapCard(recap, language));
  }
  await closeWeek(services.db, guild.id, recap);
}

/** Posts last week's recap and moves the champion's role, where that is still to do. */
export async function closeWeeks(
  services: Services,
  shards: Shards,
  preferredLocale: (guildId: string) => string | undefined,
) {
  const week = weekOf(services.clock.now()) - 1;
  for (const guild of await awaitingRecap(services.db, shards, week)) {
    const locale = preferredLocale(guild.id);
    if (!locale) continue;
    await closeWeekOf(services, guild, week, locale).catch((error) =>
      services.log.warn({ error, guild: guild.id }, 'a recap must wait'),
    );
  }
  await services.roles.run();
}
