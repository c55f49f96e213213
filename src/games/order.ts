/** Orders Discord's ids, which are decimal numbers too long for a `number`. */
export function compareIds(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);
}

/** Best first, each with its rank. Ties share a rank, and the next rank skips as many. */
export function ranked<T>(items: readonly T[], compare: (a: T, b: T) => number): (T & { rank: number })[] {
  const sorted = items.toSorted(compare);
  return sorted.map((item) => ({ ...item, rank: sorted.findIndex((other) => compare(other, item) === 0) + 1 }));
}

/** The first of the items with the highest score. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const value = score(item);
    if (!best || value > best.score) best = { item, score: value };
  }
  return best?.item;
}
