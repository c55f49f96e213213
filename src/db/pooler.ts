import type pg from 'pg';
import { codeOf, SetupError } from '../lib/errors.js';

const PROBES = 3;
/** What PgBouncer answers to BEGIN in statement mode. */
const PROTOCOL_VIOLATION = '08P01';

async function backendOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>('select pg_backend_pid() as pid')).rows[0]?.pid;
}

/** Whether a client stays on its server connection while another client holds a transaction open. */
async function keepsSession(client: pg.Client, other: pg.Client): Promise<boolean> {
  const own = await backendOf(client);
  for (let probe = 0; probe < PROBES; probe++) {
    await other.query('begin');
    const kept = (await backendOf(other)) !== own && (await backendOf(client)) === own;
    await other.query('rollback');
    if (!kept) return false;
  }
  return true;
}

/** Locks, timeouts and prepared statements belong to a session, which a transaction pooler hands to other clients. */
export async function refuseTransactionPooler(client: pg.Client, connect: () => Promise<pg.Client>): Promise<void> {
  const other = await connect();
  try {
    if (await keepsSession(client, other)) return;
  } catch (error) {
    if (codeOf(error) !== PROTOCOL_VIOLATION) throw error;
  } finally {
    await other.end();
  }
  throw new SetupError(
    'DATABASE_URL leads to a pooler in transaction mode, which would lose the locks that keep two processes apart: use the database’s direct address, or the pooler’s session mode.',
  );
}
