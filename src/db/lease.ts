import { sql } from 'drizzle-orm';
import type pg from 'pg';
import type { Shards } from '../lib/shards.js';
import { type Db, type Lease, type LeaseStatus, rowsOf } from './database.js';

const SHARD_LOCKS = 0x4c43;
const COUNT_LOCKS = 0x4c44;
const STANDBY_LOCKS = 0x4c45;
const LOCKS_HELD = `select from pg_locks where locktype = 'advisory' and objsubid = 2
  and database = (select oid from pg_database where datname = current_database())`;

/**
 * PostgreSQL ends a silent session after 15 seconds, which frees the shards of a process that froze or was cut off.
 * Versions before 14 lack that setting, and notice only a machine that has gone, by TCP keepalive.
 */
const SESSION_SETTINGS = `
  set tcp_keepalives_idle = 8; set tcp_keepalives_interval = 3; set tcp_keepalives_count = 3;
  select set_config(name, '15s', false) from pg_settings where name = 'idle_session_timeout'`;

/** Whether any process is serving from this database, or standing by to. */
export async function hasRunningBot(db: Db): Promise<boolean> {
  return (await rowsOf(db, sql.raw(`${LOCKS_HELD} and classid in (${COUNT_LOCKS}, ${STANDBY_LOCKS})`))).length > 0;
}

/** Advisory locks on a connection of their own, so that PostgreSQL frees them the moment the process dies. */
export class ShardLease implements Lease {
  private client: pg.Client | null = null;
  private held = false;
  private dropped = false;

  constructor(
    private readonly connect: () => Promise<pg.Client>,
    private readonly shards: Shards,
  ) {}

  async renew(): Promise<LeaseStatus> {
    try {
      if (this.client && this.held) {
        await this.client.query('select 1');
        return 'held';
      }
      this.client ??= await this.open();
      this.held = await this.take(this.client);
      return this.held ? 'regained' : 'taken';
    } catch (error) {
      await this.release();
      throw error;
    }
  }

  isConnected(): boolean {
    return this.held && !this.dropped;
  }

  async hasStandby(): Promise<boolean> {
    const standbys = await this.client?.query(
      `${LOCKS_HELD} and classid = $1 and objid = hashtext($2)::oid and pid <> pg_backend_pid()`,
      [STANDBY_LOCKS, JSON.stringify(this.shards)],
    );
    return Boolean(standbys?.rowCount);
  }

  async release(): Promise<void> {
    const { client } = this;
    this.client = null;
    this.held = false;
    await client?.end().catch(() => {});
  }

  private async open(): Promise<pg.Client> {
    const client = await this.connect();
    this.client = client;
    this.dropped = false;
    client.on('error', () => {
      if (this.client === client) this.dropped = true;
    });
    await client.query(SESSION_SETTINGS);
    return client;
  }

  private async take(client: pg.Client): Promise<boolean> {
    const { ids, count } = this.shards;
    await client.query('select pg_advisory_lock_shared($1, $2)', [COUNT_LOCKS, count]);
    // Shard 0 of 2 and shard 1 of 3 share servers, so a process with another count is a rival too.
    const { rows } = await client.query<{ free: boolean }>(
      `select bool_and(pg_try_advisory_lock($1, id)) and not exists (${LOCKS_HELD} and classid = $3 and objid <> $4)
       as free from unnest($2::int[]) as id`,
      [SHARD_LOCKS, ids, COUNT_LOCKS, count],
    );
    if (rows[0]?.free) return true;
    // The second lock tells the serving process that this one could take its place.
    await client.query('select pg_advisory_unlock_all(), pg_advisory_lock_shared($1, hashtext($2))', [
      STANDBY_LOCKS,
      JSON.stringify(this.shards),
    ]);
    return false;
  }
}
