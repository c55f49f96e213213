import { and, desc, eq, gte, inArray, notInArray, type SQL, sql } from 'drizzle-orm';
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

/** Keeps the tallies of those who are still in a server. */
export function isPresent(db: Db, guildId: string): SQL {
  const gone = db
    .select({ id: members.userId })
    .from(members)
    .where(and(eq(members.guildId, guildId), sql`${members.gone}`));
  return notInArray(tallies.userId, gone);
}

type Member = typeof members.$inferSelect;

/** Whom to ask Discord about: `first`, and then those unchecked for longest. */
export function membersToCheck(db: Db, guildId: string, first: string[], most: number): Promise<Member[]> {
  const order = first.length > 0 ? [desc(inArray(members.userId, first)), members.checkedAt] : [members.checkedAt];
  return db
    .select()
    .from(members)
    .where(eq(members.guildId, guildId))
    .orderBy(...order)
    .limit(most);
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
