import { and, between, count, eq, sum } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { dailyScores } from '../db/schema/daily.js';
import { guilds } from '../db/schema/guilds.js';
import { members } from '../db/schema/players.js';
import type { Language } from '../games/alphabets/index.js';
import { ranked } from '../games/common/order.js';
import { byScore, type Score, scoreOf } from '../games/daily/puzzle.js';
import { type Attempt, keyOf } from './daily-attempts.js';
import { hasMark } from './daily-marks.js';
import { PAGE_ROWS, type Page } from './leaderboard.js';
import { lockPlayers, lockServers } from './locks.js';
import { rememberMembers } from './members.js';
import type { Days } from './periods.js';
import { postLanguageOf, readSettings, rememberGuild } from './settings.js';

export interface DailyRow extends Score {
  userId: string;
  name: string;
  rank: number;
  puzzles: number;
}

/** Puts a finished attempt on a server's board. False if the server's post has given that day's best words away. */
export function enterScore(db: Db, guildId: string, name: string, attempt: Attempt): Promise<boolean> {
  const key = keyOf(attempt);
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [key.userId]);
    await lockServers(tx, [guildId]);
    const { userId, language, day } = dailyScores;
    const entered = and(eq(userId, key.userId), eq(language, key.language), eq(day, key.day));
    if (await tx.$count(dailyScores, and(eq(dailyScores.guildId, guildId), entered))) return true;
    if (await hasMark(tx, key, `erased ${guildId}`)) return true;
    const [guild] = await tx.select().from(guilds).where(eq(guilds.id, guildId));
    const isShown = guild?.dailyShownDay != null && key.day <= guild.dailyShownDay;
    if (isShown && postLanguageOf(readSettings(guild.settings), 'dailyChannel') === key.language) return false;
    await rememberGuild(tx, guildId);
    await rememberMembers(tx, guildId, [{ id: key.userId, name }]);
    await tx.insert(dailyScores).values({ guildId, ...key, ...scoreOf(attempt.plays) });
    return true;
  });
}

/** Over several days, squares and words add up. */
export async function dailyRanking(db: Db, guildId: string, language: Language, days: Days): Promise<DailyRow[]> {
  const { userId, day, squares, words } = dailyScores;
  const totals = await db
    .select({
      userId,
      name: members.name,
      puzzles: count(),
      squares: sum(squares).mapWith(Number),
      words: sum(words).mapWith(Number),
    })
    .from(dailyScores)
    .innerJoin(members, and(eq(members.guildId, guildId), eq(members.userId, userId), eq(members.gone, false)))
    .where(
      and(eq(dailyScores.guildId, guildId), eq(dailyScores.language, language), between(day, days.first, days.last)),
    )
    .groupBy(userId, members.name)
    .orderBy(userId);
  return ranked(totals, byScore);
}

export function pageOf(all: DailyRow[], asked: number, viewer: string): Page<DailyRow> {
  const page = asked * PAGE_ROWS < all.length ? asked : 0;
  const end = (page + 1) * PAGE_ROWS;
  const own = all.find((row) => row.userId === viewer) ?? null;
  return { rows: all.slice(end - PAGE_ROWS, end), page, more: end < all.length, own };
}
