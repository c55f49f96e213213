import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { codeOf, SetupError } from '../errors.js';
import { packageFile } from '../files.js';
import type { Database } from './database.js';
import { ShardLease } from './lease.js';

const MIGRATION_LOCK = [0x4c42, 0];
const WAIT_MS = 10_000;
/** Without it, a query to a machine that has vanished would hold its game for as long as TCP keeps trying. */
const QUERY_MS = 30_000;

const ADVICE: Record<string, string> = {
  '28P01': 'PostgreSQL refused the password in DATABASE_URL: check the user and password.',
  '28000': 'PostgreSQL refused the user in DATABASE_URL: check its name and the server’s pg_hba.conf.',
  '3D000': 'The database named in DATABASE_URL does not exist: create it, or correct its name.',
  '42501': 'The user in DATABASE_URL may not create tables: make it the owner of the database.',
};

export function explainFailure(error: unknown): SetupError {
  const code = codeOf(error);
  const reason = code ? ` (${code})` : '';
  return new SetupError(
    ADVICE[code] ??
      `PostgreSQL can't be used at DATABASE_URL${reason}: check its host and port, and that it is running.`,
  );
}

/** A dropped connection fails its next query. Without a listener it would end the process as well. */
const ignoreDrop = () => {};

export async function connect(connectionString: string, queryTimeoutMs?: number): Promise<pg.Client> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: WAIT_MS, query_timeout: queryTimeoutMs });
  client.on('error', ignoreDrop);
  await client.connect();
  return client;
}

async function migrateOnce(url: string): Promise<void> {
  const client = await connect(url);
  try {
    // Drizzle's migrator takes no lock, and shards start together.
    await client.query('select pg_advisory_lock($1, $2)', MIGRATION_LOCK);
    await migrate(drizzle(client), { migrationsFolder: packageFile('drizzle') });
  } finally {
    await client.end();
  }
}

export async function openServer(url: string): Promise<Database> {
  await migrateOnce(url).catch((error) => Promise.reject(explainFailure(error)));
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAIT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
  });
  pool.on('error', ignoreDrop).on('connect', (client) => client.on('error', ignoreDrop));
  return {
    db: drizzle(pool),
    lease: (shards) => new ShardLease(() => connect(url, WAIT_MS), shards),
    tidy: async () => {},
    close: () => pool.end(),
  };
}
