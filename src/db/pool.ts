import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Db } from './database.js';

export const CONNECT_MS = 10_000;
/** Without it, a query to a machine that has vanished would hold its game for as long as TCP keeps trying. */
const QUERY_MS = 30_000;
/**
 * The server gives up first, or abandoned queries would pile up behind a lock. It also ends the transactions of a
 * frozen process, whose row locks would keep the standby from taking its games.
 */
const SERVER_TIMEOUTS = "set statement_timeout = '25s'; set idle_in_transaction_session_timeout = '12s'";

/** A dropped connection fails its next query. Without a listener it would end the process as well. */
export const ignoreDrop = () => {};

export function openPool(connectionString: string): { db: Db; close(): Promise<void> } {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
    onConnect: (client) => client.on('error', ignoreDrop).query(SERVER_TIMEOUTS),
  });
  pool.on('error', ignoreDrop);
  const db: Db = drizzle(pool);
  // Drizzle's own version keeps a connection whose BEGIN failed, and reuses one whose ROLLBACK did.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const connection: Db = drizzle(client);
    try {
      const result = await connection.transaction(work, config);
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  };
  return { db, close: () => pool.end() };
}
