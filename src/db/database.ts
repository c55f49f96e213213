import { inArray, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Shards } from '../shards.js';

/** Either driver, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** The right to serve some shards, which one process has at a time. */
export interface Lease {
  /** `held` again after a lost connection is `regained`. While the database is away, it throws. */
  renew(): Promise<'held' | 'regained' | 'taken'>;
  release(): Promise<void>;
}

export interface Database {
  db: Db;
  lease(shards: Shards): Lease;
  /** Upkeep that the database doesn't do by itself. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

export interface DatabaseConfig {
  databaseUrl?: string;
  dataDir: string;
}

/** Connects and migrates. The embedded driver is loaded only if it is used, since it takes 300 MB. */
export async function openDatabase({ databaseUrl, dataDir }: DatabaseConfig): Promise<Database> {
  if (databaseUrl) return (await import('./server.js')).openServer(databaseUrl);
  return (await import('./embedded.js')).openEmbedded(dataDir);
}

export function onShards(guildId: PgColumn, { ids, count }: Shards): SQL {
  return inArray(sql`(${guildId}::bigint >> 22) % ${count}`, ids);
}

/** Holds off every other transaction that names one of the same keys. Sorted, so that two can't deadlock. */
export async function lockKeys(tx: Db, keys: string[]): Promise<void> {
  const locks = keys.toSorted().map((key) => sql`pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
  if (locks.length > 0) await tx.execute(sql`select ${sql.join(locks, sql`, `)}`);
}
