import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { codeOf, SetupError } from '../lib/errors.js';
import type { Database } from './database.js';
import { EmbeddedClient } from './embedded-client.js';
import { FolderInUse, lockFolder } from './folder-lock.js';
import { MIGRATIONS, refuseNewerDatabase } from './migrations.js';
import { createUpkeep } from './upkeep.js';

/** A folder written by one minor version of PGlite fails in another, or looks empty. */
export const PGLITE_FORMAT = '0.6';

async function takeFolder(dataDir: string): Promise<() => void> {
  let unlock: (() => void) | null;
  try {
    mkdirSync(dataDir, { recursive: true });
    unlock = await lockFolder(dataDir);
  } catch (error) {
    throw new SetupError(
      `DATA_DIR can't be used (${codeOf(error)}): point it at a folder that this user may write to.`,
    );
  }
  if (unlock) return unlock;
  throw new FolderInUse('Another letters-bot is using DATA_DIR: stop it first, or give this one its own folder.');
}

/** Built aside and then moved, so that a first start that is killed leaves no half-made database. */
async function create(folder: string, versionFile: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  writeFileSync(versionFile, `${PGLITE_FORMAT}\n`);
  renameSync(draft, folder);
}

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(join(dataDir, 'postgres'));
}

async function openFolder(dataDir: string): Promise<EmbeddedClient> {
  const folder = join(dataDir, 'postgres');
  const versionFile = join(dataDir, 'pglite-version');
  if (!hasEmbeddedDatabase(dataDir)) await create(folder, versionFile);
  const format = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : PGLITE_FORMAT;
  if (format === PGLITE_FORMAT) return EmbeddedClient.open(folder);
  throw new SetupError(
    `DATA_DIR was written by PGlite ${format}: export it with the release that wrote it, then import into a new folder.`,
  );
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = await takeFolder(dataDir);
  let client: EmbeddedClient | undefined;
  try {
    const opened = await openFolder(dataDir);
    client = opened;
    const db = drizzle({ client: opened as Pick<PGlite, 'query' | 'exec' | 'transaction'> as PGlite });
    await refuseNewerDatabase(db);
    await migrate(db, MIGRATIONS);
    return {
      db,
      // The folder's lock already keeps every other process out.
      lease: () => ({ renew: async () => 'held', hasStandby: async () => false, release: async () => {} }),
      tidy: createUpkeep(opened),
      isFull: () => opened.isFull(),
      close: () => opened.close().finally(unlock),
    };
  } catch (error) {
    await client?.close().catch(() => {});
    unlock();
    throw error;
  }
}
