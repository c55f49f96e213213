import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { attempts, dailyScores, puzzles } from '../db/schema/daily.js';
import { members } from '../db/schema/players.js';
import type { Language } from '../games/alphabets/index.js';
import { ranked } from '../games/common/order.js';
import {
  dealPuzzle,
  gridAfter,
  isFinished,
  type Plays,
  type Puzzle,
  storedPlays,
  storedPuzzle,
} from '../games/daily/puzzle.js';
import { lexicon } from '../locales/lexicon.js';
import { listsOf } from '../locales/lists.js';
import { PAGE_ROWS, type Page } from './leaderboard.js';
import { lockPlayers, lockServers } from './locks.js';
import { rememberMembers } from './members.js';
import { rememberGuild } from './settings.js';

export interface Attempt {
  userId: string;
  puzzle: Puzzle;
  plays: Plays;
}

export interface DailyRow {
  userId: string;
  name: string;
  rank: number;
  squares: number;
  words: number;
}

export function dealDaily(day: number, language: Language): Puzzle {
  const deep = listsOf(language).themes.filter((theme) => theme.deep);
  const themes = deep.map(({ id, text, singular }) => ({ id, text, singular }));
  return dealPuzzle(day, language, themes, lexicon);
}

async function puzzleOf(db: Db, day: number, language: Language): Promise<Puzzle> {
  const [row] = await db
    .select()
    .from(puzzles)
    .where(and(eq(puzzles.day, day), eq(puzzles.language, language)));
  if (row) return storedPuzzle.parse(JSON.parse(row.puzzle));
  const puzzle = JSON.stringify(dealDaily(day, language));
  await db.insert(puzzles).values({ day, language, puzzle }).onConflictDoNothing();
  return puzzleOf(db, day, language);
}

function isAttempt(userId: string, language: Language, day?: number) {
  const onDay = day === undefined ? undefined : eq(attempts.day, day);
  return and(eq(attempts.userId, userId), eq(attempts.language, language), onDay);
}

export async function findAttempt(db: Db, userId: string, language: Language, day: number): Promise<Attempt | null> {
  const [row] = await db
    .select()
    .from(attempts)
    .where(isAttempt(userId, language, day));
  if (!row) return null;
  return { userId, puzzle: await puzzleOf(db, day, language), plays: storedPlays.parse(JSON.parse(row.plays)) };
}

/** Yesterday's attempt if it is under way, since it may finish. Otherwise today's. */
export async function openAttempt(db: Db, userId: string, language: Language, today: number): Promise<Attempt> {
  const [current, previous] = await Promise.all(
    [today, today - 1].map((day) => findAttempt(db, userId, language, day)),
  );
  if (current) return current;
  if (previous && previous.plays.length > 0 && !isFinished(previous.puzzle, previous.plays)) return previous;
  const puzzle = await puzzleOf(db, today, language);
  await db
    .insert(attempts)
    .values({ userId, language, day: today, plays: '[]', finished: false })
    .onConflictDoNothing();
  return { userId, puzzle, plays: [] };
}

/** False if the attempt has moved on meanwhile, on another device or by a second tap. */
export async function saveAttempt(db: Db, { userId, puzzle, plays: before }: Attempt, plays: Plays): Promise<boolean> {
  const saved = await db
    .update(attempts)
    .set({ plays: JSON.stringify(plays), finished: isFinished(puzzle, plays) })
    .where(and(isAttempt(userId, puzzle.language, puzzle.day), eq(attempts.plays, JSON.stringify(before))))
    .returning({ day: attempts.day });
  return saved.length > 0;
}

/** Days in a row with a finished puzzle, ending on this one. */
export async function streakOf(db: Db, { userId, puzzle }: Attempt): Promise<number> {
  const rows = await db
    .select({ day: attempts.day })
    .from(attempts)
    .where(and(isAttempt(userId, puzzle.language), eq(attempts.finished, true)))
    .orderBy(desc(attempts.day));
  return rows.filter(({ day }) => day <= puzzle.day).filter(({ day }, back) => day === puzzle.day - back).length;
}

export function enterScore(db: Db, guildId: string, name: string, { userId, puzzle, plays }: Attempt): Promise<void> {
  const score = { squares: gridAfter(puzzle, plays).tokens.length, words: plays.filter(Boolean).length };
  return db.transaction(async (tx) => {
    await lockPlayers(tx, [userId]);
    await lockServers(tx, [guildId]);
    await rememberGuild(tx, guildId);
    await rememberMembers(tx, guildId, [{ id: userId, name }]);
    await tx
      .insert(dailyScores)
      .values({ guildId, userId, language: puzzle.language, day: puzzle.day, ...score })
      .onConflictDoNothing();
  });
}

/** Most squares first, then fewest words. */
export async function dailyBoard(
  db: Db,
  query: { language: Language; day: number; page: number },
  viewer: { guildId: string; userId: string },
): Promise<Page<DailyRow>> {
  const { guildId, userId, language, day, squares, words } = dailyScores;
  const scores = await db
    .select({ userId, squares, words, name: members.name })
    .from(dailyScores)
    .innerJoin(members, and(eq(members.guildId, guildId), eq(members.userId, userId)))
    .where(and(eq(guildId, viewer.guildId), eq(language, query.language), eq(day, query.day)))
    .orderBy(userId);
  const all = ranked(scores, (a, b) => b.squares - a.squares || a.words - b.words);
  const page = query.page * PAGE_ROWS < all.length ? query.page : 0;
  const end = (page + 1) * PAGE_ROWS;
  const own = all.find((row) => row.userId === viewer.userId) ?? null;
  return { rows: all.slice(end - PAGE_ROWS, end), page, more: end < all.length, own };
}
