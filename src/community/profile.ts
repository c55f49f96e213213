import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { results } from '../db/schema/games.js';
import { ratings } from '../db/schema/players.js';
import { bestOf } from '../games/common/order.js';
import type { Game } from '../games/index.js';
import { GAMES } from '../games/index.js';
import { ticksOf } from './members.js';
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
}

/** A player's counted games in one server. */
export async function profileOf(db: Db, guildId: string, userId: string): Promise<Profile> {
  const [ticks, played, estimates] = await Promise.all([
    ticksOf(db, guildId, userId),
    db
      .select()
      .from(results)
      .where(and(eq(results.userId, userId), eq(results.guildId, guildId), eq(results.counted, true)))
      .orderBy(desc(results.endedAt)),
    db
      .select()
      .from(ratings)
      .where(and(eq(ratings.userId, userId), eq(ratings.scope, guildId))),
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
  return { ticks, careers: GAMES.map(career) };
}
