import { and, eq, gte, isNotNull, isNull, lt, not, sql } from 'drizzle-orm';
import { type Db, onShards } from '../db/database.js';
import { dailyScores } from '../db/schema/daily.js';
import { games, results } from '../db/schema/games.js';
import { guilds } from '../db/schema/guilds.js';
import { honours } from '../db/schema/nights.js';
import { members, ratings, tallies } from '../db/schema/players.js';
import { DAY_MS, HOUR_MS } from '../lib/days.js';
import type { Log } from '../lib/log.js';
import type { Shards } from '../lib/shards.js';
import { oldestOpenDay, purgeMarks, setMark } from './daily-marks.js';
import { lockServers } from './locks.js';
import { queueRoleRemovals } from './role-changes.js';

export const KEPT_DAYS = 30;
/** With daylight saving, a day can have 25 hours. */
const LONGEST_DAY_MS = DAY_MS + HOUR_MS;

export type GuildRow = typeof guilds.$inferSelect;

export async function updateGuild(db: Db, guildId: string, changes: Partial<GuildRow>): Promise<void> {
  await db.update(guilds).set(changes).where(eq(guilds.id, guildId));
}

/** `removedAt` null: the bot is back. */
export async function markRemoved(db: Db, guildId: string, removedAt: number | null): Promise<void> {
  const changes = removedAt === null ? isNotNull(guilds.removedAt) : isNull(guilds.removedAt);
  await db
    .update(guilds)
    .set({ removedAt })
    .where(and(eq(guilds.id, guildId), changes));
}

/** Catches up on removals and returns while the bot was off. `present` includes the servers in an outage. */
export async function recordJoinedGuilds(db: Db, shard: Shards, present: string[], now: number): Promise<void> {
  const here = sql`${guilds.id} = any(string_to_array(${present.join()}, ','))`;
  await db
    .update(guilds)
    .set({ removedAt: now })
    .where(and(onShards(guilds.id, shard), isNull(guilds.removedAt), not(here)));
  await db
    .update(guilds)
    .set({ removedAt: null })
    .where(and(isNotNull(guilds.removedAt), here));
}

/** Erases a server's scores, or one player's. Global totals belong to the players, so no server can change them. */
export function resetScores(db: Db, guildId: string, now: number, userId?: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockServers(tx, [guildId]);
    const whose = (table: { userId: Parameters<typeof eq>[0] }) => (userId ? eq(table.userId, userId) : undefined);
    for (const table of [ratings, tallies]) await tx.delete(table).where(and(eq(table.scope, guildId), whose(table)));
    const open = and(eq(dailyScores.guildId, guildId), gte(dailyScores.day, oldestOpenDay(now)), whose(dailyScores));
    // Or they would be entered again as soon as their players opened /daily.
    for (const score of await tx.select().from(dailyScores).where(open)) await setMark(tx, score, `erased ${guildId}`);
    for (const table of [results, dailyScores, honours]) {
      await tx.delete(table).where(and(eq(table.guildId, guildId), whose(table)));
    }
    const erased = await tx
      .delete(members)
      .where(and(eq(members.guildId, guildId), whose(members)))
      .returning();
    await queueRoleRemovals(tx, erased);
  });
}

/** Deletes what has been kept long enough. */
export async function purge(db: Db, shards: Shards, now: number, log: Log): Promise<void> {
  const expired = and(onShards(guilds.id, shards), lt(guilds.removedAt, now - KEPT_DAYS * DAY_MS));
  for (const { id } of await db.select({ id: guilds.id }).from(guilds).where(expired)) {
    const deletion = db.transaction(async (tx) => {
      await lockServers(tx, [id]);
      const deleted = await tx
        .delete(guilds)
        .where(and(eq(guilds.id, id), expired))
        .returning({ id: guilds.id });
      // Ratings and totals don't refer to the server's row, so they don't go with it.
      if (deleted.length > 0) await resetScores(tx, id, now);
    });
    await deletion.catch((error) => log.warn({ error, guild: id }, 'a server’s data was not deleted'));
  }
  await db
    .update(games)
    .set({ party: null })
    .where(and(isNotNull(games.party), lt(games.endedAt, now - LONGEST_DAY_MS), onShards(games.guildId, shards)));
  await purgeMarks(db, now);
}
