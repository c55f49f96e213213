import { z } from 'zod';
import type { Language } from '../alphabets/index.js';
import { LANGUAGES } from '../alphabets/index.js';
import { Random } from '../common/random.js';
import type { Result } from '../common/result.js';
import { accepted, refused } from '../common/result.js';
import { readMeant } from '../happy-letters/chat.js';
import { dealGrid } from '../happy-letters/grids.js';
import { findKnown, findMisspelled, obviousAnswers } from '../happy-letters/known.js';
import { bestLine, type Grid, playableLines, SQUARES } from '../happy-letters/lines.js';
import type { Theme } from '../happy-letters/state.js';
import type { Lexicon } from '../match/lexicon.js';
import { solve } from './par.js';

export const DAILY_THEMES = 6;
const LEVEL = 4;
const LEAST_PAR = 13;

const play = z.object({ word: z.string(), squares: z.array(z.number()) }).nullable();

export const storedPuzzle = z.object({
  /** Days since 1970, in UTC. */
  day: z.number(),
  language: z.enum(LANGUAGES),
  letters: z.string(),
  themes: z.array(z.object({ id: z.string(), text: z.string(), singular: z.boolean() })),
  par: z.object({ squares: z.number(), plays: z.array(play) }),
});
export type Puzzle = z.infer<typeof storedPuzzle>;

/** One for each theme played so far. Null is a pass. */
export const storedPlays = z.array(play);
export type Plays = z.infer<typeof storedPlays>;

export function dealPuzzle(day: number, language: Language, deepThemes: Theme[], lexicon: Lexicon): Puzzle {
  const random = Random.from('daily', day, language);
  const themes = random.shuffle(deepThemes).slice(0, DAILY_THEMES);
  const answers = themes.map((theme) => obviousAnswers({ theme, language, lexicon }));
  for (let deal = 0; deal < 100; deal++) {
    const letters = dealGrid(LEVEL, language, random);
    const par = solve(letters, answers);
    if (par.squares >= LEAST_PAR) return { day, language, letters, themes, par };
  }
  throw new Error(`No grid has a par of ${LEAST_PAR} on day ${day}`);
}

export function gridAfter(puzzle: Puzzle, plays: Plays): Grid {
  return { letters: puzzle.letters, tokens: plays.flatMap((played) => played?.squares ?? []) };
}

export function isFinished(puzzle: Puzzle, plays: Plays): boolean {
  return plays.length >= puzzle.themes.length || gridAfter(puzzle, plays).tokens.length === SQUARES;
}

export function currentTheme(puzzle: Puzzle, plays: Plays): Theme {
  const theme = puzzle.themes[plays.length];
  if (!theme) throw new Error('The puzzle is finished');
  return theme;
}

export type WordRefusal = { why: 'not-on-list' | 'covers-nothing' } | { why: 'misspelled'; spelling: string };

/** A word on the current theme. It plays as it is listed, so that no plural or article adds letters. */
export function playWord(
  puzzle: Puzzle,
  plays: Plays,
  text: string,
  { lexicon, learned }: { lexicon: Lexicon; learned?: string[] },
): Result<Plays, WordRefusal> {
  const { language } = puzzle;
  const judge = { theme: { ...currentTheme(puzzle, plays), learned }, language, lexicon };
  const word = findKnown(judge, readMeant(text, true, judge).text)?.listed;
  if (!word) {
    const spelling = lexicon.inDictionary(text, language) ? undefined : findMisspelled(judge, text);
    return refused(spelling ? { why: 'misspelled', spelling } : { why: 'not-on-list' });
  }
  const best = bestLine(gridAfter(puzzle, plays), word, puzzle.language);
  return best ? accepted([...plays, { word, squares: best.squares }]) : refused({ why: 'covers-nothing' });
}

/** The lines that the last word could take instead. */
export function otherLines(puzzle: Puzzle, plays: Plays) {
  const last = plays.at(-1);
  return last ? playableLines(gridAfter(puzzle, plays.slice(0, -1)), last.word) : [];
}

export function moveLastWord(puzzle: Puzzle, plays: Plays, line: number): Plays | undefined {
  const last = plays.at(-1);
  const picked = otherLines(puzzle, plays).find((other) => other.line === line);
  return last && picked ? [...plays.slice(0, -1), { word: last.word, squares: picked.squares }] : undefined;
}
