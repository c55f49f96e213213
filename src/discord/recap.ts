import { SnowflakeUtil } from 'discord.js';
import { weekOf } from '../community/periods.js';
import { languageIn, readSettings } from '../community/settings.js';
import { awaitingRecap, closeWeek, markRecapTried, recapOf } from '../community/weeks.js';
import type { Shards } from '../shards.js';
import { failureOf, signatureOf } from '../table/channel.js';
import type { Body } from '../table/message.js';
import { nonceFor } from '../table/publisher.js';
import { recapCard } from '../views/community/leaderboard.js';
import type { App } from './app.js';
import { DiscordChannel } from './channel.js';

/** Room for this machine's clock being ahead of Discord's. */
const CLOCK_SLACK_MS = 60_000;

type Awaiting = Awaited<ReturnType<typeof awaitingRecap>>[number];

async function postOnce(app: App, guild: Awaiting, channelId: string, week: number, card: Body): Promise<void> {
  const channel = new DiscordChannel(app.api, channelId);
  try {
    if (guild.recapTriedAt !== null) {
      // A nonce lasts only minutes, so after a crash the channel itself says whether the recap arrived.
      const since = SnowflakeUtil.generate({ timestamp: guild.recapTriedAt - CLOCK_SLACK_MS });
      if (
        (await channel.history(String(since))).some(({ signature }) => signature?.heading === signatureOf(card).heading)
      )
        return;
    }
    await markRecapTried(app.db, guild.id, app.clock.now());
    await channel.post(card, nonceFor(guild.id, 'recap', week));
  } catch (error) {
    if (!failureOf(error) || failureOf(error) === 'transient') throw error;
    app.log.warn({ error, guild: guild.id }, 'a recap can’t be posted');
  }
}

async function closeWeekOf(app: App, guild: Awaiting, week: number, locale: string): Promise<void> {
  const settings = readSettings(guild.settings);
  const recap = await recapOf(app.db, guild.id, week);
  if (settings.recapChannel && recap.rows.length > 0) {
    const language = languageIn(settings, { channelId: settings.recapChannel, parentId: null }, locale);
    await postOnce(app, guild, settings.recapChannel, week, recapCard(recap, language));
  }
  await closeWeek(app.db, guild.id, recap);
}

/** Posts last week's recap and moves the champion's role, where that is still to do. */
export async function closeWeeks(app: App, shards: Shards, localeOf: (guildId: string) => string | undefined) {
  const week = weekOf(app.clock.now()) - 1;
  for (const guild of await awaitingRecap(app.db, shards, week)) {
    const locale = localeOf(guild.id);
    if (!locale) continue;
    await closeWeekOf(app, guild, week, locale).catch((error) =>
      app.log.warn({ error, guild: guild.id }, 'a recap must wait'),
    );
  }
  await app.roles.run();
}
