import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { met } from '../db/schema/guilds.js';
import type { Language } from '../games/alphabets/index.js';
import type { Game } from '../games/index.js';

const deckName = (game: Game, language: Language) => `${game}:${language}`;

export async function metBy(db: Db, guildId: string, game: Game, language: Language): Promise<Map<string, number>> {
  const rows = await db
    .select({ card: met.card, metAt: met.metAt })
    .from(met)
    .where(and(eq(met.guildId, guildId), eq(met.deck, deckName(game, language))));
  return new Map(rows.map(({ card, metAt }) => [card, metAt]));
}

export async function markMet(db: Db, guildId: string, game: Game, language: Language, ids: string[], now: number) {
  if (ids.length === 0) return;
  await db
    .insert(met)
    .values(ids.toSorted().map((card) => ({ guildId, deck: deckName(game, language), card, metAt: now })))
    .onConflictDoUpdate({ target: [met.guildId, met.deck, met.card], set: { metAt: sql`excluded.met_at` } });
}
