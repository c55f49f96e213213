import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { type Db, onShards } from '../db/database.js';
import { guilds } from '../db/schema/guilds.js';
import { honours } from '../db/schema/nights.js';
import type { Shards } from '../lib/shards.js';
import type { GuildRow } from './guilds.js';
import { type BoardRow, leaderboard } from './leaderboard.js';
import { lockServers } from './locks.js';
import { firstDayOfMonth } from './periods.js';

const PODIUM = 3;

/** The servers that may still wait for a month's podium. */
export function awaitingPodium(db: Db, shards: Shards, month: number): Promise<GuildRow[]> {
  const behind = or(isNull(guilds.seasonMonth), lt(guilds.seasonMonth, month));
  return db
    .select()
    .from(guilds)
    .where(and(behind, isNull(guilds.removedAt), onShards(guilds.id, shards)));
}

/** The top three places by wins in both games. It takes a win to stand on it. */
export async function podiumOf(db: Db, guildId: string, month: number): Promise<BoardRow[]> {
  const query = {
    game: 'both',
    by: 'wins',
    period: 'month',
    day: firstDayOfMonth(month),
    scope: 'server',
    page: 0,
  } as const;
  const { rows } = await leaderboard(db, query, { guildId, userId: '' });
  return rows.filter(({ rank, wins }) => rank <= PODIUM && wins > 0);
}

export function closeSeason(db: Db, guildId: string, month: number, now: number): Promise<void> {
  return db.transaction(async (tx) => {
    // Read under the lock, so that nobody whose data has just been erased is stored again.
    await lockServers(tx, [guildId]);
    for (const { userId, rank } of await podiumOf(tx, guildId, month)) {
      await tx
        .insert(honours)
        .values({ guildId, userId, kind: 'season', event: String(month), rank, wonAt: now })
        .onConflictDoNothing();
    }
    await tx.update(guilds).set({ seasonMonth: month, seasonTriedAt: null }).where(eq(guilds.id, guildId));
  });
}
