import { countLetters, lettersOf } from '../alphabets/letters.js';
import { LINES, SQUARES } from '../happy-letters/lines.js';

const FULL = (1 << SQUARES) - 1;
const maskOf = (squares: number[]) => squares.reduce((mask, square) => mask | (1 << square), 0);
const LINE_MASKS = LINES.map(maskOf);
const SIZES = new Uint8Array(FULL + 1);
for (let mask = 1; mask <= FULL; mask++) SIZES[mask] = (SIZES[mask >> 1] ?? 0) + (mask & 1);

export interface Par {
  squares: number;
  /** For each theme, a word that gets there and the squares it covers. Null where the best play is to pass. */
  plays: ({ word: string; squares: number[] } | null)[];
}

/** For each distinct letter of a word: the squares that show it, and how many the word can ring. */
type Reach = { word: string; letters: { squares: number; copies: number }[] };

const spellings = new WeakMap<readonly string[], [string, number][][]>();

function reachesOf(grid: string, words: readonly string[]): Reach[] {
  const spelled = spellings.get(words) ?? words.map((word) => [...countLetters(lettersOf(word))]);
  spellings.set(words, spelled);
  const squaresOf = new Map<string, number>();
  for (const [square, letter] of [...grid].entries())
    squaresOf.set(letter, (squaresOf.get(letter) ?? 0) | (1 << square));
  return words.map((word, index) => ({
    word,
    letters: (spelled[index] ?? [])
      .map(([letter, copies]) => ({ squares: squaresOf.get(letter) ?? 0, copies }))
      .filter(({ squares }) => squares),
  }));
}

/** The first word, and so the most obvious, for each set of squares that can be ringed on a line. */
function playsOn(line: number, reaches: Reach[]): [number, string][] {
  const plays = new Map<number, string>();
  for (const reach of reaches) {
    const ringed = rings(reach, line);
    if (ringed && !plays.has(ringed)) plays.set(ringed, reach.word);
  }
  return [...plays];
}

/** The same squares as `ringsAmong`, as bits. */
function rings(reach: Reach, line: number): number {
  let ringed = 0;
  for (const { squares, copies } of reach.letters) {
    let left = squares & line;
    for (let copy = 0; copy < copies && left; copy++) {
      ringed |= left & -left;
      left &= left - 1;
    }
  }
  return ringed;
}

/** The most squares that one word for each theme can cover, in order. It searches every play, so it is exact. */
export function solve(grid: string, answers: (readonly string[])[]): Par {
  const themes = answers.map((words) => ({
    reaches: reachesOf(grid, words),
    plays: new Map<number, [number, string][]>(),
    gains: new Int8Array(FULL + 1).fill(-1),
  }));

  /** The biggest first. */
  function playsOf(round: number, open: number): [number, string][] {
    const theme = themes[round];
    if (!theme) return [];
    const lines = (SIZES[open] ?? 0) <= 4 ? [open] : LINE_MASKS.map((line) => line & open);
    const all: [number, string][] = [];
    for (const line of lines) {
      const plays = theme.plays.get(line) ?? playsOn(line, theme.reaches);
      theme.plays.set(line, plays);
      all.push(...plays);
    }
    return all.sort(([a], [b]) => (SIZES[b] ?? 0) - (SIZES[a] ?? 0));
  }

  function gain(round: number, open: number): number {
    const theme = themes[round];
    if (!theme || !open) return 0;
    const known = theme.gains[open] ?? -1;
    if (known >= 0) return known;
    const ceiling = Math.min(SIZES[open] ?? 0, 4 * (themes.length - round));
    let best = 0;
    for (const [ringed] of [...playsOf(round, open), [0] as const]) {
      const size = SIZES[ringed] ?? 0;
      if (best === ceiling || size + 4 * (themes.length - round - 1) <= best) break;
      best = Math.max(best, size + gain(round + 1, open & ~ringed));
    }
    theme.gains[open] = best;
    return best;
  }

  let open = FULL;
  const plays = themes.map((_, round) => {
    const reachesPar = ([ringed]: [number, string]) =>
      (SIZES[ringed] ?? 0) + gain(round + 1, open & ~ringed) === gain(round, open);
    const [ringed = 0, word] = playsOf(round, open).find(reachesPar) ?? [];
    open &= ~ringed;
    return word ? { word, squares: [...grid].flatMap((_, square) => (ringed & (1 << square) ? [square] : [])) } : null;
  });
  return { squares: gain(0, FULL), plays };
}
