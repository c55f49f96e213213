import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { codeOf, SetupError } from '../errors.js';
import { packageFile } from '../files.js';
import type { Database } from './database.js';
import { FolderInUse, lockFolder } from './folder-lock.js';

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

async function openFolder(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, 'postgres');
  const versionFile = join(dataDir, 'pglite-version');
  if (!existsSync(folder)) await create(folder, versionFile);
  const format = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : PGLITE_FORMAT;
  if (format === PGLITE_FORMAT) return PGlite.create(folder);
  throw new SetupError(
    `DATA_DIR was written by PGlite ${format}: export it with the release that wrote it, then import into a new folder.`,
  );
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = await takeFolder(dataDir);
  try {
    const client = await openFolder(dataDir);
    const db = drizzle(client);
    await migrate(db, { migrationsFolder: packageFile('drizzle') });
    return {
      db,
      // The folder's lock already keeps every other process out.
      lease: () => ({ renew: async () => 'held', release: async () => {} }),
      // PGlite has no autovacuum, and every move leaves a dead row.
      tidy: async () => void (await client.exec('vacuum analyze')),
      close: () => client.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
