import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../../src/db/server.js';

/** A PostgreSQL server in which tests may create databases. Unset, they use the embedded one. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export const scratchDir = () => mkdtempSync(join(process.env.LETTERS_TEST_DIR, 'd'));

export function embeddedConfig() {
  const dataDir = scratchDir();
  cpSync(join(process.env.LETTERS_TEST_DIR, 'template'), dataDir, { recursive: true });
  return { dataDir, databaseUrl: undefined };
}

export async function newDatabaseUrl(serverUrl = SERVER_URL) {
  const name = `letters_${randomBytes(6).toString('hex')}`;
  const client = await connect(serverUrl);
  await client.query(`create database ${name}`).finally(() => client.end());
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

/** An empty database of the kind under test. */
export async function databaseConfig() {
  return SERVER_URL ? { dataDir: '', databaseUrl: await newDatabaseUrl() } : embeddedConfig();
}
