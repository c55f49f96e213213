import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { access, open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Config } from '../config.js';
import { exportAll, importAll } from '../db/backup.js';
import { type Db, openDatabase } from '../db/database.js';
import { codeOf, SetupError } from '../errors.js';

async function withDatabase<T>(config: Config, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openDatabase(config);
  return work(database.db).finally(() => database.close());
}

async function exportToFile(db: Db, file: string): Promise<number> {
  // Written aside, so that a failed export never takes the place of a good backup.
  const draft = `${file}.partial`;
  const handle = await open(draft, 'w', 0o600).catch((error) => {
    throw new SetupError(`${file} can't be written (${codeOf(error)}): check its folder.`);
  });
  try {
    const rows = await exportAll(db, (lines) => handle.appendFile(lines));
    await handle.sync();
    await rename(draft, file);
    return rows;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

/** Without a file, to standard output. */
export async function exportCommand(config: Config, file: string | undefined, replace: boolean): Promise<void> {
  if (file && existsSync(file) && !replace) throw new SetupError(`${file} exists: add --replace to overwrite it.`);
  const print = async (lines: string) => process.stdout.write(lines) || once(process.stdout, 'drain');
  const rows = await withDatabase(config, (db) => (file ? exportToFile(db, file) : exportAll(db, print)));
  console.error(`Exported ${rows} rows.`);
}

export async function importCommand(config: Config, file: string, replace: boolean): Promise<void> {
  await access(file).catch((error) => {
    throw new SetupError(`${file} can't be read (${codeOf(error)}): check its name.`);
  });
  // A generator, so that reading starts only when the import is listening.
  async function* lines() {
    yield* createInterface({ input: createReadStream(file), crlfDelay: Number.POSITIVE_INFINITY });
  }
  console.error(`Imported ${await withDatabase(config, (db) => importAll(db, lines(), replace))} rows.`);
}
