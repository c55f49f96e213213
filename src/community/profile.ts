import { and, desc, eq, max } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { results } from '../db/schema/games.js';
import { honours } from '../db/schema/nights.js';
import { members, ratings } from '../db/schema/players.js';
import { bestOf } from '../games/common/order.js';
import type { Game } from '../games/index.js';
import { GAMES } from '../games/index.js';
import { type DailyRecord, dailyRecordsOf } from './daily-records.js';
import { GLOBAL } from './leaderboard.js';
import { shownRating } from './ratings.js';

export interface Career {
  game: Game;
  games: number;
  wins: number;
  rating: number | null;
  /** Wins in a row, up to the last game. */
  streak: number;
  bestWord: string | null;
  stones: Record<'pearl' | 'nugget' | 'ruby' | 'malus', number>;
}

export interface Profile {
  ticks: number;
  careers: Career[];
  dailies: DailyRecord[];
  /** The newest first. */
  honours: (typeof honours.$inferSelect)[];
}

/** A player's counted games in one server, or with `guildId` null in all. */
export async function profileOf(db: Db, guildId: string | null, userId: string, today: number): Promise<Profile> {
  const inServer = (table: typeof members | typeof results | typeof honours) =>
    guildId ? eq(table.guildId, guildId) : undefined;
  const [[honour], won, dailies, played, estimates] = await Promise.all([
    db
      .select({ ticks: max(members.ticks) })
      .from(members)
      .where(and(eq(members.userId, userId), inServer(members))),
    db
      .select()
      .from(honours)
      .where(and(eq(honours.userId, userId), inServer(honours)))
      .orderBy(desc(honours.wonAt)),
    dailyRecordsOf(db, userId, guildId, today),
    db
      .select()
      .from(results)
      .where(and(eq(results.userId, userId), inServer(results), eq(results.counted, true)))
      .orderBy(desc(results.endedAt)),
    db
      .select()
      .from(ratings)
      .where(and(eq(ratings.userId, userId), eq(ratings.scope, guildId ?? GLOBAL))),
  ]);

  const career = (game: Game): Career => {
    const rows = played.filter((row) => row.game === game);
    const estimate = estimates.find((row) => row.game === game);
    const lastLoss = rows.findIndex((row) => !row.won);
    const sum = (column: 'pearls' | 'nuggets' | 'rubies' | 'maluses') =>
      rows.reduce((total, row) => total + row[column], 0);
    return {
      game,
      games: rows.length,
      wins: rows.filter((row) => row.won).length,
      rating: estimate ? shownRating(estimate) : null,
      streak: lastLoss < 0 ? rows.length : lastLoss,
      bestWord: bestOf(rows, (row) => row.bestRings * 100 + (row.bestWord?.length ?? 0))?.bestWord ?? null,
      stones: { pearl: sum('pearls'), nugget: sum('nuggets'), ruby: sum('rubies'), malus: sum('maluses') },
    };
  };
  return { ticks: honour?.ticks ?? 0, careers: GAMES.map(career), dailies, honours: won };
}
