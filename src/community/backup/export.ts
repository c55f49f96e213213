import { getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { type Db, rowsOf } from '../../db/database.js';
import { packs } from '../../db/schema/guilds.js';
import { FORMAT, TABLES, VERSION } from './format.js';
import { rowCheck } from './row-checks.js';

/** A pack can take a megabyte, and any other row a few kilobytes. */
const batchSize = (table: PgTable) => (table === packs ? 4 : 500);

/** A backup may wait on a slow disk or pipe for longer than a game's transaction is allowed to. */
export async function liftTimeouts(tx: Db): Promise<void> {
  await tx.execute(sql`set local idle_in_transaction_session_timeout = 0`);
}

/**
 * Writes one JSON value a line: a header, every row, and the number of rows, which shows that the file is whole.
 * A row that an import would refuse is written too, and reported to `warn`. Gives the number of rows.
 */
export function exportAll(
  db: Db,
  write: (lines: string) => Promise<unknown>,
  warn: (problem: string) => void = () => {},
): Promise<number> {
  const snapshot = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;
  return db.transaction(async (tx) => {
    await liftTimeouts(tx);
    let rows = 0;
    await write(`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
    for (const table of TABLES) {
      const problemIn = rowCheck(table);
      await tx.execute(sql`declare backup no scroll cursor for select row_to_json(t)::text as json from ${table} t`);
      for (;;) {
        const batch = await rowsOf<{ json: string }>(tx, sql.raw(`fetch ${batchSize(table)} from backup`));
        if (batch.length === 0) break;
        for (const { json } of batch) {
          rows += 1;
          const problem = problemIn(JSON.parse(json));
          if (problem) warn(`Line ${rows + 1} ${problem}: correct it before importing this file.`);
        }
        await write(batch.map(({ json }) => `{"table":"${getTableName(table)}","row":${json}}\n`).join(''));
      }
      await tx.execute(sql`close backup`);
    }
    await write(`${JSON.stringify({ rows })}\n`);
    return rows;
  }, snapshot);
}
