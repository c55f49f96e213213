import { and, eq, gte, inArray, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { listed, members, tallies } from '../db/schema/players.js';
import { LEVELS } from '../games/match/levels.js';
import { lockServers } from './locks.js';
import type { Title } from './role-changes.js';

export function isMember(guildId: string, userId: string) {
  return and(eq(members.guildId, guildId), eq(members.userId, userId));
}

export async function ticksOf(db: Db, guildId: string, userId: string): Promise<number> {
  const [row] = await db.select({ ticks: members.ticks }).from(members).where(isMember(guildId, userId));
  return row?.ticks ?? 0;
}

/** Notes the players' names, and gives their ticks. */
export function rememberMembers(db: Db, guildId: string, people: { id: string; name: string }[]) {
  return db
    .insert(members)
    .values(people.map(({ id, name }) => ({ guildId, userId: id, name })))
    .onConflictDoUpdate({ target: [members.guildId, members.userId], set: { name: sql`excluded.name`, gone: false } })
    .returning({ userId: members.userId, ticks: members.ticks });
}

export async function holdersOf(db: Db, guildId: string, title: Title): Promise<string[]> {
  const holds = title === 'master' ? gte(members.ticks, LEVELS) : eq(members.champion, true);
  const rows = await db
    .select({ id: members.userId })
    .from(members)
    .where(and(eq(members.guildId, guildId), holds));
  return rows.map(({ id }) => id);
}

/** Keeps the tallies of those who are still in a server. Without leavers there is no condition, which keeps counting fast. */
export async function isPresent(db: Db, guildId: string): Promise<SQL | undefined> {
  const gone = db
    .select({ id: members.userId })
    .from(members)
    .where(and(eq(members.guildId, guildId), sql`${members.gone}`));
  return (await db.select().from(gone.as('gone')).limit(1)).length > 0 ? notInArray(tallies.userId, gone) : undefined;
}

type Member = typeof members.$inferSelect;

/** Whom to ask Discord about: `first`, and then those unchecked for longest. */
export async function membersToCheck(db: Db, guildId: string, first: string[], most: number): Promise<Member[]> {
  const among = (whom: SQL) =>
    db
      .select()
      .from(members)
      .where(and(eq(members.guildId, guildId), whom));
  const others = among(notInArray(members.userId, first))
    .orderBy(members.checkedAt)
    .limit(most - first.length);
  return [...(await among(inArray(members.userId, first))), ...(await others)];
}

/** Stores what Discord said of some members. `found` lacks those who have left. True if a board would change. */
export async function recordMembers(
  db: Db,
  guildId: string,
  asked: Member[],
  found: Map<string, { name: string; accountName: string }>,
  now: number,
): Promise<boolean> {
  const changed = asked.filter(({ userId, name, gone }) =>
    found.has(userId) ? gone || found.get(userId)?.name !== name : !gone,
  );
  const ids = asked.map(({ userId }) => userId);
  await db.transaction(async (tx) => {
    await lockServers(tx, [guildId]);
    await tx
      .update(members)
      .set({ checkedAt: now })
      .where(and(eq(members.guildId, guildId), inArray(members.userId, ids)));
    for (const { userId } of changed) {
      await tx
        .update(members)
        .set({ name: found.get(userId)?.name, gone: !found.has(userId) })
        .where(isMember(guildId, userId));
    }
  });
  const renamed = (
    await db
      .select()
      .from(listed)
      .where(inArray(listed.userId, [...found.keys()]))
  ).filter(({ userId, name }) => found.get(userId)?.accountName !== name);
  for (const { userId } of renamed)
    await db
      .update(listed)
      .set({ name: found.get(userId)?.accountName })
      .where(eq(listed.userId, userId));
  return changed.length + renamed.length > 0;
}
