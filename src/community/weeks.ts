import { and, eq, inArray, isNull, lt } from 'drizzle-orm';
import { type Db, onShards } from '../db/database.js';
import { guilds } from '../db/schema/guilds.js';
import { members, tallies } from '../db/schema/players.js';
import type { Shards } from '../shards.js';
import { type BoardRow, leaderboard } from './leaderboard.js';
import { periodKey, startOfWeek } from './periods.js';
import { storedSettings } from './settings.js';

export interface Recap {
  week: number;
  rows: BoardRow[];
  /** Everyone with the most wins, if anyone won. */
  champions: string[];
}

/** The servers that still wait for the recap or the champion of a week. */
export async function awaitingRecap(db: Db, shards: Shards, week: number) {
  const rows = await db
    .select()
    .from(guilds)
    .where(and(lt(guilds.recapWeek, week), isNull(guilds.removedAt), onShards(guilds.id, shards)));
  return rows.map((row) => ({ ...row, settings: storedSettings.parse(JSON.parse(row.settings)) }));
}

export async function recapOf(db: Db, guildId: string, week: number): Promise<Recap> {
  const query = { game: 'both', by: 'wins', period: 'week', scope: 'server', page: 0 } as const;
  const { rows } = await leaderboard(db, query, { guildId, userId: '' }, startOfWeek(week));
  const wins = rows[0]?.wins;
  if (!wins) return { week, rows, champions: [] };
  const period = periodKey('week', startOfWeek(week));
  const best = await db
    .select({ id: tallies.userId })
    .from(tallies)
    .where(
      and(eq(tallies.scope, guildId), eq(tallies.game, 'both'), eq(tallies.period, period), eq(tallies.wins, wins)),
    );
  return { week, rows, champions: best.map(({ id }) => id) };
}

export async function markRecapTried(db: Db, guildId: string, now: number): Promise<void> {
  await db
    .update(guilds)
    .set({ recapTriedAt: now })
    .where(and(eq(guilds.id, guildId), isNull(guilds.recapTriedAt)));
}

export function closeWeek(db: Db, guildId: string, { week, champions }: Recap): Promise<void> {
  return db.transaction(async (tx) => {
    const here = eq(members.guildId, guildId);
    await tx
      .update(members)
      .set({ champion: false })
      .where(and(here, eq(members.champion, true)));
    await tx
      .update(members)
      .set({ champion: true })
      .where(and(here, inArray(members.userId, champions)));
    await tx.update(guilds).set({ recapWeek: week, recapTriedAt: null }).where(eq(guilds.id, guildId));
  });
}
