import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { met } from '../db/schema/guilds.js';
import { type Language, lettersOf } from '../games/alphabets/letters.js';
import type { Random } from '../games/common/random.js';
import { MAX_ROUNDS } from '../games/happy-letters/rounds.js';
import type { Theme } from '../games/happy-letters/state.js';
import type { Game } from '../games/index.js';
import { LAST_FINAL, ROUNDS, suitsRound } from '../games/speed-letters/words.js';
import { listsOf } from '../locales/lists.js';
import type { PackEntry } from '../pack-files/entries.js';

export interface Deck {
  language: Language;
  /** When the server last met each card. */
  metAt: Map<string, number>;
  pack: PackEntry[];
  random: Random;
}

const deckName = (game: Game, language: Language) => `${game}:${language}`;

export async function metBy(db: Db, guildId: string, game: Game, language: Language): Promise<Map<string, number>> {
  const rows = await db
    .select({ card: met.card, metAt: met.metAt })
    .from(met)
    .where(and(eq(met.guildId, guildId), eq(met.deck, deckName(game, language))));
  return new Map(rows.map(({ card, metAt }) => [card, metAt]));
}

export async function markMet(db: Db, guildId: string, game: Game, language: Language, cards: string[], now: number) {
  if (cards.length === 0) return;
  await db
    .insert(met)
    .values(cards.toSorted().map((card) => ({ guildId, deck: deckName(game, language), card, metAt: now })))
    .onConflictDoUpdate({ target: [met.guildId, met.deck, met.card], set: { metAt: sql`excluded.met_at` } });
}

/** Unmet cards first, so that a server meets them all before one returns (HL18, SL14). */
function freshestFirst<T>(deck: Deck, cards: T[], idOf: (card: T) => string): T[] {
  const metAt = (card: T) => deck.metAt.get(idOf(card)) ?? 0;
  return deck.random.shuffle(cards).sort((a, b) => metAt(a) - metAt(b));
}

export function dealThemes(deck: Deck): { themes: Theme[]; toppedUp: boolean } {
  const packed = deck.pack.flatMap((entry) =>
    entry.kind === 'theme' ? [{ id: `pack:${entry.text}`, text: entry.text, singular: entry.singular }] : [],
  );
  const taken = new Set(packed.map((theme) => lettersOf(theme.text)));
  const ours = listsOf(deck.language)
    .themes.filter((theme) => packed.length === 0 || !taken.has(lettersOf(theme.text)))
    .map(({ id, text, singular }) => ({ id, text, singular }));
  const themes = [packed, ours].flatMap((cards) => freshestFirst(deck, cards, (theme) => theme.id));
  return { themes: themes.slice(0, MAX_ROUNDS), toppedUp: packed.length < MAX_ROUNDS };
}

export function dealWords(deck: Deck, junior: boolean): { words: string[]; toppedUp: boolean } {
  const packed = deck.pack.flatMap((entry) => (entry.kind === 'word' ? [entry.text] : []));
  const lists = listsOf(deck.language);
  const words: string[] = [];
  for (let round = 1; round <= LAST_FINAL; round++) {
    const fits = (word: string) => suitsRound(word, round, junior) && !words.includes(word);
    const sources = [packed, junior ? lists.junior : lists.treasures];
    const [word] = sources.flatMap((source) => freshestFirst(deck, source.filter(fits), String));
    if (!word) throw new Error(`No treasure word suits round ${round}`);
    words.push(word);
  }
  return { words, toppedUp: words.slice(0, ROUNDS + 1).some((word) => !packed.includes(word)) };
}
