import type pg from 'pg';
import type { Shards } from '../shards.js';
import type { Lease } from './database.js';

const SHARD_LOCKS = 0x4c43;
const COUNT_LOCKS = 0x4c44;

/** Advisory locks on a connection of their own, so that PostgreSQL frees them the moment the process dies. */
export class ShardLease implements Lease {
  private client: pg.Client | null = null;
  private held = false;

  constructor(
    private readonly connect: () => Promise<pg.Client>,
    private readonly shards: Shards,
  ) {}

  async renew(): Promise<'held' | 'regained' | 'taken'> {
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

  async release(): Promise<void> {
    const { client } = this;
    this.client = null;
    this.held = false;
    await client?.end().catch(() => {});
  }

  private async open(): Promise<pg.Client> {
    const client = await this.connect();
    this.client = client;
    // Lets the server notice within about 20 seconds that a whole machine has gone.
    await client.query('set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 3; set tcp_keepalives_count = 3');
    return client;
  }

  private async take(client: pg.Client): Promise<boolean> {
    const { ids, count } = this.shards;
    await client.query('select pg_advisory_lock_shared($1, $2)', [COUNT_LOCKS, count]);
    // Shard 0 of 2 and shard 1 of 3 share servers, so a process with another count is a rival too.
    const { rows } = await client.query<{ free: boolean }>(
      `select bool_and(pg_try_advisory_lock($1, id)) and not exists (
         select from pg_locks
         where locktype = 'advisory' and objsubid = 2 and classid = $3 and objid <> $4
           and database = (select oid from pg_database where datname = current_database())
       ) as free from unnest($2::int[]) as id`,
      [SHARD_LOCKS, ids, COUNT_LOCKS, count],
    );
    if (!rows[0]?.free) await client.query('select pg_advisory_unlock_all()');
    return rows[0]?.free ?? false;
  }
}
