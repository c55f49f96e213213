import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/db/database.js';

/** Creates one embedded database for the tests to copy, since creating one takes seconds. */
export default async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'letters-'));
  process.env.LETTERS_TEST_DIR = folder;
  await (await openDatabase({ dataDir: join(folder, 'template') })).close();
  return () => rmSync(folder, { recursive: true, force: true });
}
