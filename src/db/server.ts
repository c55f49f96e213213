import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { certificateAdvice, codeOf, describeError, SetupError } from '../lib/errors.js';
import type { Database } from './database.js';
import { ShardLease } from './lease.js';
import { MIGRATIONS, refuseNewerDatabase } from './migrations.js';
import { CONNECT_MS, ignoreDrop, openPool } from './pool.js';
import { refuseTransactionPooler } from './pooler.js';

const MIGRATION_LOCK = [0x4c42, 0];
/** Short, so that a lease whose connection died is tried on a new one before it runs out. */
const LEASE_QUERY_MS = 5000;

const ADVICE: Record<string, string> = {
  '28P01': 'PostgreSQL refused the password in DATABASE_URL: check the user and password.',
  '28000': 'PostgreSQL refused the user in DATABASE_URL: check its name and the server’s pg_hba.conf.',
  '3D000': 'The database named in DATABASE_URL does not exist: create it, or correct its name.',
  '42501': 'The user in DATABASE_URL may not create tables: make it the owner of the database.',
  '53100': 'PostgreSQL’s disk is full: make room on its machine.',
  '53300': 'PostgreSQL has no connection to spare: close some, or raise max_connections. The bot takes up to 11.',
  '57P03': 'PostgreSQL is starting or stopping: try again in a moment.',
  '25006': 'The database in DATABASE_URL is read-only: use the primary server, and check that its disk is not full.',
  ENOTFOUND: 'The host in DATABASE_URL does not exist: check its spelling.',
};

export function explainFailure(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const code = codeOf(error);
  const { message } = describeError(error);
  const certificate = certificateAdvice(error);
  if (certificate)
    return new SetupError(
      `PostgreSQL’s certificate ${certificate}. To encrypt without checking it, put sslmode=no-verify in DATABASE_URL.`,
    );
  if (/password must be a/.test(message))
    return new SetupError(
      'PostgreSQL wants a password, and DATABASE_URL has none: write it as postgres://user:password@host/database.',
    );
  if (/does not support SSL/.test(message))
    return new SetupError('PostgreSQL has TLS turned off: remove sslmode from DATABASE_URL.');
  if (code === '28000' && /no encryption|SSL off/.test(message))
    return new SetupError(
      'PostgreSQL refused the user without TLS: add ?sslmode=require to DATABASE_URL, or check the server’s pg_hba.conf.',
    );
  const reason = code ? ` (${code})` : '';
  return new SetupError(
    ADVICE[code] ??
      `PostgreSQL can't be used at DATABASE_URL${reason}: check its host and port, and that it is running.`,
  );
}

export async function connect(connectionString: string, queryTimeoutMs?: number): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: queryTimeoutMs,
  });
  client.on('error', ignoreDrop);
  await client.connect();
  return client;
}

async function migrateOnce(url: string): Promise<void> {
  const client = await connect(url);
  try {
    await refuseTransactionPooler(client, () => connect(url));
    // Drizzle's migrator takes no lock, and shards start together.
    await client.query('select pg_advisory_lock($1, $2)', MIGRATION_LOCK);
    const db = drizzle(client);
    await refuseNewerDatabase(db);
    await migrate(db, MIGRATIONS);
  } finally {
    await client.end();
  }
}

export async function openServer(url: string): Promise<Database> {
  await migrateOnce(url).catch((error) => Promise.reject(explainFailure(error)));
  return {
    ...openPool(url),
    lease: (shards) => new ShardLease(() => connect(url, LEASE_QUERY_MS), shards),
    tidy: async () => {},
    isFull: () => false,
  };
}
