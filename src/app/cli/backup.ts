import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { exportAll } from '../../community/backup/export.js';
import { importAll } from '../../community/backup/import.js';
import { readLines } from '../../community/backup/read-lines.js';
import { type Db, openDatabase } from '../../db/database.js';
import { codeOf, SetupError } from '../../lib/errors.js';
import type { Config } from '../config.js';

async function withDatabase<T>(config: Config, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openDatabase(config);
  return work(database.db).finally(() => database.close());
}

/** An export without rows is only its first and last lines. */
const EMPTY_EXPORT_BYTES = 64;

async function holdsRows(file: string): Promise<boolean> {
  return (await stat(file)).size > EMPTY_EXPORT_BYTES;
}

async function exportToFile(db: Db, file: string): Promise<number> {
  // Written aside, so that a failed export never takes the place of a good backup.
  const draft = `${file}.partial`;
  const handle = await open(draft, 'w', 0o600).catch((error) => {
    throw new SetupError(`${file} can't be written (${codeOf(error)}): check its folder.`);
  });
  try {
    const rows = await exportAll(db, (lines) => handle.appendFile(lines), console.error);
    if (rows === 0 && existsSync(file) && (await holdsRows(file))) {
      throw new SetupError(`The database is empty, so ${file} was kept: check DATABASE_URL and DATA_DIR.`);
    }
    await handle.sync();
    await rename(draft, file);
    return rows;
  } catch (error) {
    if (codeOf(error) !== 'ENOSPC') throw error;
    throw new SetupError(`${file} can't be written: its disk is full.`);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

/** Without a file, to standard output. */
export async function exportCommand(config: Config, file: string | undefined, replace: boolean): Promise<void> {
  if (file && existsSync(file) && !replace) throw new SetupError(`${file} exists: add --replace to overwrite it.`);
  if (!config.databaseUrl && !(await import('../../db/embedded.js')).hasEmbeddedDatabase(config.dataDir)) {
    throw new SetupError(
      `There is no database in ${resolve(config.dataDir)}: run this in the bot's folder, or set DATA_DIR or DATABASE_URL as the bot has them.`,
    );
  }
  const print = async (lines: string) => process.stdout.write(lines) || once(process.stdout, 'drain');
  const rows = await withDatabase(config, (db) =>
    file ? exportToFile(db, file) : exportAll(db, print, console.error),
  );
  console.error(`Exported ${rows} rows.`);
}

export async function importCommand(config: Config, file: string, replace: boolean): Promise<void> {
  const unreadable = (reason: string) => new SetupError(`${file} can't be read (${reason}): check its name.`);
  const handle = await open(file).catch((error) => Promise.reject(unreadable(codeOf(error))));
  try {
    if ((await handle.stat()).isDirectory()) throw unreadable('it is a folder');
    const rows = await withDatabase(config, (db) => importAll(db, readLines(handle.createReadStream()), replace));
    console.error(`Imported ${rows} rows.`);
  } finally {
    await handle.close();
  }
}
