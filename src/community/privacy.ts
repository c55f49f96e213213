import { and, eq, like } from 'drizzle-orm';
import { type Db, lockKeys } from '../db/database.js';
import { attempts, dailyScores } from '../db/schema/daily.js';
import { games, results, running } from '../db/schema/games.js';
import { listed, members, ratings, tallies } from '../db/schema/players.js';
import { GLOBAL, UNLISTED } from './leaderboard.js';

/** Every table with a row about a player. */
export const PERSONAL = { servers: members, results, ratings, tallies, dailyAttempts: attempts, dailyScores, listed };

export type PersonalData = { [Name in keyof typeof PERSONAL]: (typeof PERSONAL)[Name]['$inferSelect'][] };

export async function dataOf(db: Db, userId: string): Promise<PersonalData> {
  const parts = Object.entries(PERSONAL).map(async ([name, table]) => [
    name,
    await db.select().from(table).where(eq(table.userId, userId)),
  ]);
  return Object.fromEntries(await Promise.all(parts));
}

/** `name` opts in under that name, and null opts out. */
export function setListed(db: Db, userId: string, name: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    await lockKeys(tx, [userId]);
    await tx.delete(listed).where(eq(listed.userId, userId));
    if (name !== null) await tx.insert(listed).values({ userId, name });
    const [from, to] = name === null ? [GLOBAL, UNLISTED] : [UNLISTED, GLOBAL];
    await tx
      .update(tallies)
      .set({ scope: to })
      .where(and(eq(tallies.userId, userId), eq(tallies.scope, from)));
  });
}

/** Gives the servers that knew the player, or 'playing': the end of a running game would store them again. */
export function forget(db: Db, userId: string): Promise<(typeof members.$inferSelect)[] | 'playing'> {
  return db.transaction(async (tx) => {
    await lockKeys(tx, [userId]);
    const [seatedAt] = await tx
      .select({ id: games.id })
      .from(running)
      .innerJoin(games, eq(games.id, running.gameId))
      .where(like(games.state, `%"id":"${userId}"%`))
      .limit(1);
    if (seatedAt) return 'playing';
    const memberships = await tx.select().from(members).where(eq(members.userId, userId));
    for (const table of Object.values(PERSONAL)) await tx.delete(table).where(eq(table.userId, userId));
    return memberships;
  });
}
