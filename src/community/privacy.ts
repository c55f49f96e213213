import { and, arrayContains, eq, gte, inArray, ne } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { attempts, dailyScores } from '../db/schema/daily.js';
import { games, results, running } from '../db/schema/games.js';
import { honours } from '../db/schema/nights.js';
import { listed, members, ratings, roleChanges, tallies } from '../db/schema/players.js';
import { oldestOpenDay, setMark } from './daily-marks.js';
import { GLOBAL, UNLISTED } from './leaderboard.js';
import { lockPlayers, lockServers } from './locks.js';
import { leaveNights, signUpsOf } from './nights.js';
import { queueRoleRemovals } from './role-changes.js';

const SCORES = { servers: members, results, ratings, tallies, dailyAttempts: attempts, dailyScores, honours, listed };
/** Every table with a row about a player. */
const PERSONAL = { ...SCORES, roleChanges };

export type PersonalData = { [Name in keyof typeof PERSONAL]: (typeof PERSONAL)[Name]['$inferSelect'][] } & {
  nights: Awaited<ReturnType<typeof signUpsOf>>;
};

export async function dataOf(db: Db, userId: string): Promise<PersonalData> {
  const parts = Object.entries(PERSONAL).map(async ([name, table]) => [
    name,
    await db.select().from(table).where(eq(table.userId, userId)),
  ]);
  return { ...Object.fromEntries(await Promise.all(parts)), nights: await signUpsOf(db, userId) };
}

/** `name` opts in under that name, and null opts out. */
export function setListed(db: Db, userId: string, name: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [userId]);
    await tx.delete(listed).where(eq(listed.userId, userId));
    if (name !== null) await tx.insert(listed).values({ userId, name });
    const [from, to] = name === null ? [GLOBAL, UNLISTED] : [UNLISTED, GLOBAL];
    await tx
      .update(tallies)
      .set({ scope: to })
      .where(and(eq(tallies.userId, userId), eq(tallies.scope, from)));
  });
}

/** Refused during a game, whose end would store the player again. Only the roles to take back, and a hash of each open puzzle, are kept. */
export function forget(db: Db, userId: string, now: number): Promise<'deleted' | 'playing'> {
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [userId]);
    const seats = await tx
      .select({ id: games.id, unreadable: running.unreadable })
      .from(running)
      .innerJoin(games, eq(games.id, running.gameId))
      .where(arrayContains(games.players, [userId]));
    if (seats.some(({ unreadable }) => !unreadable)) return 'playing';

    const serversIn = (table: typeof members | typeof results) =>
      tx.select({ id: table.guildId }).from(table).where(eq(table.userId, userId));
    const servers = await serversIn(members).union(serversIn(results));
    await lockServers(
      tx,
      servers.map(({ id }) => id),
    );
    if (!(await leaveNights(tx, userId, now))) return 'playing';
    await tx.delete(roleChanges).where(and(eq(roleChanges.userId, userId), eq(roleChanges.held, true)));
    await queueRoleRemovals(tx, await tx.select().from(members).where(eq(members.userId, userId)));
    const open = and(eq(attempts.userId, userId), gte(attempts.day, oldestOpenDay(now)), ne(attempts.plays, '[]'));
    for (const attempt of await tx.select().from(attempts).where(open)) await setMark(tx, attempt, 'closed');
    for (const table of Object.values(SCORES)) await tx.delete(table).where(eq(table.userId, userId));

    // A state that was kept because it can't be read still holds the player's name.
    const kept = seats.map(({ id }) => id);
    await tx.update(games).set({ state: null, players: [], cards: null, report: null }).where(inArray(games.id, kept));
    await tx.delete(running).where(inArray(running.gameId, kept));
    return 'deleted';
  });
}
