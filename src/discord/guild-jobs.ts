import type { Guild } from 'discord.js';
import type { GuildRow } from '../community/guilds.js';
import type { Services } from './services.js';

/** Undefined for a server that can't be reached now. */
export type GuildLookup = (guildId: string) => Guild | undefined;

/** A server that can't be reached, or whose work fails, waits for the next run and holds up no other. */
export async function forEachGuild(
  services: Services,
  rows: GuildRow[],
  guildOf: GuildLookup,
  work: (services: Services, row: GuildRow, guild: Guild) => Promise<void>,
): Promise<void> {
  for (const row of rows) {
    const guild = guildOf(row.id);
    if (!guild) continue;
    await work(services, row, guild).catch((error) => services.log.warn({ error, guild: row.id }, 'a post must wait'));
  }
}
