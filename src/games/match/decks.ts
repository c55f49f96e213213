import type { Random } from '../common/random.js';

export interface ThemeEntry {
  /** Stored in games and never reused for another theme. */
  id: string;
  text: string;
  /** Asks for one thing, so plurals don't stand (HL12). */
  singular: boolean;
  /** Has at least 150 known answers, or all there are. */
  deep: boolean;
  /** Model-written, the most obvious first. A capital marks a proper noun. */
  answers: string[];
}

/** A language's own themes and words. */
export interface Decks {
  themes: ThemeEntry[];
  treasures: string[];
  junior: string[];
}

export type PackEntry = { kind: 'theme'; text: string; singular: boolean } | { kind: 'word'; text: string };

/** A server's own themes and words. */
export interface Pack {
  name: string;
  entries: PackEntry[];
}

/** What a game is dealt from. */
export interface DealSource {
  decks: Decks;
  pack: Pack | null;
  /** When the server last met each theme or word. */
  metAt: Map<string, number>;
  random: Random;
}

/** Those never met come first, so that a server meets them all before one returns (HL18, SL14). */
export function freshestFirst<T>({ metAt, random }: DealSource, entries: T[], idOf: (entry: T) => string): T[] {
  const lastMet = (entry: T) => metAt.get(idOf(entry)) ?? 0;
  return random.shuffle(entries).sort((a, b) => lastMet(a) - lastMet(b));
}
