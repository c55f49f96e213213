import { and, eq, inArray, isNull, lt, type SQL } from 'drizzle-orm';
import { type Db, onShards } from '../db/database.js';
import { guilds } from '../db/schema/guilds.js';
import { members, tallies } from '../db/schema/players.js';
import type { Shards } from '../lib/shards.js';
import { type BoardRow, leaderboard } from './leaderboard.js';
import { lockServers } from './locks.js';
import { isPresent } from './members.js';
import { firstDayOfWeek, periodKey } from './periods.js';
import { queueRole } from './role-changes.js';

export interface Recap {
  week: number;
  rows: BoardRow[];
  /** Everyone with the most wins, if anyone won. */
  champions: string[];
}

/** The servers that may still wait for the recap or the champion of a week. */
export function awaitingRecap(db: Db, shards: Shards, week: number) {
  return db
    .select()
    .from(guilds)
    .where(and(lt(guilds.recapWeek, week), isNull(guilds.removedAt), onShards(guilds.id, shards)));
}

export async function recapOf(db: Db, guildId: string, week: number): Promise<Recap> {
  const day = firstDayOfWeek(week);
  const query = { game: 'both', by: 'wins', period: 'week', day, scope: 'server', page: 0 } as const;
  const { rows } = await leaderboard(db, query, { guildId, userId: '' });
  const wins = rows[0]?.wins;
  if (!wins) return { week, rows, champions: [] };
  const period = periodKey('week', day);
  const best = await db
    .select({ id: tallies.userId })
    .from(tallies)
    .where(
      and(
        eq(tallies.scope, guildId),
        eq(tallies.game, 'both'),
        eq(tallies.period, period),
        eq(tallies.wins, wins),
        await isPresent(db, guildId),
      ),
    );
  return { week, rows, champions: best.map(({ id }) => id) };
}

export function closeWeek(db: Db, guildId: string, { week, champions }: Recap): Promise<void> {
  return db.transaction(async (tx) => {
    await lockServers(tx, [guildId]);
    const setChampion = async (champion: boolean, whom: SQL) => {
      const rows = await tx
        .update(members)
        .set({ champion })
        .where(and(eq(members.guildId, guildId), whom))
        .returning({ id: members.userId });
      await queueRole(
        tx,
        guildId,
        'champion',
        rows.map(({ id }) => id),
        champion,
      );
    };
    await setChampion(false, eq(members.champion, true));
    await setChampion(true, inArray(members.userId, champions));
    await tx.update(guilds).set({ recapWeek: week, recapTriedAt: null }).where(eq(guilds.id, guildId));
  });
}
