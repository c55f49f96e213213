import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, lockKeys } from '../db/database.js';
import { packs } from '../db/schema/guilds.js';
import type { Result } from '../games/common/result.js';
import { accepted, refused } from '../games/common/result.js';
import { tidyText } from '../games/common/text.js';
import type { Pack } from '../games/match/decks.js';
import { addEntry, entryKey, MAX_PACK_BYTES, MAX_PACK_ENTRIES } from '../pack-files/entries.js';
import { writePack } from '../pack-files/write-file.js';
import { rememberGuild } from './settings.js';

export const MAX_PACKS = 25;
export const PACK_NAME_LENGTH = 40;

export const storedEntries = z.array(
  z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('theme'),
      text: z.string(),
      singular: z.boolean(),
      answers: z.array(z.string()).optional(),
    }),
    z.object({ kind: z.literal('word'), text: z.string() }),
  ]),
);

const keyOf = (name: string) => tidyText(name).toLowerCase();
const isPack = (guildId: string, name: string) => and(eq(packs.guildId, guildId), eq(packs.key, keyOf(name)));

export function listPacks(db: Db, guildId: string) {
  return db
    .select({ name: packs.name, themes: packs.themes, words: packs.words })
    .from(packs)
    .where(eq(packs.guildId, guildId))
    .orderBy(packs.key);
}

export async function findPack(db: Db, guildId: string, name: string): Promise<Pack | null> {
  const [row] = await db.select().from(packs).where(isPack(guildId, name));
  return row ? { name: row.name, entries: storedEntries.parse(JSON.parse(row.entries)) } : null;
}

export async function removePack(db: Db, guildId: string, name: string): Promise<boolean> {
  return (await db.delete(packs).where(isPack(guildId, name)).returning({ key: packs.key })).length > 0;
}

/** Adds to a pack, which it creates if need be. A refusal changes nothing. */
export function addToPack(
  db: Db,
  guildId: string,
  { name, entries: offered }: Pack,
): Promise<Result<{ pack: Pack; added: number }, 'too-many-packs' | 'pack-full'>> {
  return db.transaction(async (tx) => {
    await lockKeys(tx, [`packs:${guildId}`]);
    const before = await findPack(tx, guildId, name);
    if (!before && (await listPacks(tx, guildId)).length >= MAX_PACKS) return refused('too-many-packs');
    const held = new Map(before?.entries.map((entry) => [entryKey(entry), entry]));
    const added = offered.filter((entry) => addEntry(held, entry));
    const entries = [...held.values()];
    // Measured as an export, so that every pack can be imported back.
    if (entries.length > MAX_PACK_ENTRIES || writePack(entries).length > MAX_PACK_BYTES) return refused('pack-full');

    const themes = entries.filter((entry) => entry.kind === 'theme').length;
    const contents = { themes, words: entries.length - themes, entries: JSON.stringify(entries) };
    await rememberGuild(tx, guildId);
    await tx
      .insert(packs)
      .values({ guildId, key: keyOf(name), name, ...contents })
      .onConflictDoUpdate({ target: [packs.guildId, packs.key], set: contents });
    return accepted({ pack: { name: before?.name ?? name, entries }, added: added.length });
  });
}
