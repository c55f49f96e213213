import { getTableColumns, getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { describeError, SetupError } from '../errors.js';
import type { Db } from './database.js';
import { attempts, dailyScores, puzzles } from './schema/daily.js';
import { games, results, running } from './schema/games.js';
import { guilds, met, packs } from './schema/guilds.js';
import { listed, members, ratings, tallies } from './schema/players.js';

/** Each after those it refers to. */
export const TABLES: PgTable[] = [
  ...[guilds, packs, met, games, running, results],
  ...[members, listed, ratings, tallies, puzzles, attempts, dailyScores],
];
const FORMAT = 'letters-bot export';
const VERSION = 1;
const BATCH = 1000;

const header = z.object({ format: z.literal(FORMAT), version: z.number() });
const entry = z.union([
  z.object({ table: z.string(), row: z.record(z.string(), z.unknown()) }),
  z.object({ rows: z.number() }),
]);

async function rowsOf<Row>(db: Db, query: ReturnType<typeof sql>): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** Writes one JSON value a line: a header, every row, and the number of rows, which shows that the file is whole. */
export function exportAll(db: Db, write: (lines: string) => Promise<unknown>): Promise<number> {
  const snapshot = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;
  return db.transaction(async (tx) => {
    let rows = 0;
    await write(`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
    for (const table of TABLES) {
      await tx.execute(sql`declare backup no scroll cursor for select row_to_json(t)::text as json from ${table} t`);
      for (;;) {
        const batch = await rowsOf<{ json: string }>(tx, sql.raw(`fetch ${BATCH} from backup`));
        if (batch.length === 0) break;
        rows += batch.length;
        await write(batch.map(({ json }) => `{"table":"${getTableName(table)}","row":${json}}\n`).join(''));
      }
      await tx.execute(sql`close backup`);
    }
    await write(`${JSON.stringify({ rows })}\n`);
    return rows;
  }, snapshot);
}

function parse<T>(schema: z.ZodType<T>, line: string, complaint: string): T {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new SetupError(`${complaint} Nothing was imported.`);
  }
}

async function makeRoom(tx: Db, replace: boolean): Promise<void> {
  await tx.execute(sql`lock table ${sql.join(TABLES, sql`, `)}`);
  if (replace) return void (await tx.execute(sql`truncate ${sql.join(TABLES, sql`, `)}`));
  for (const table of TABLES) {
    if ((await rowsOf(tx, sql`select from ${table} limit 1`)).length === 0) continue;
    throw new SetupError('The database already holds data: add --replace to erase it and import in its place.');
  }
}

async function insert(tx: Db, name: string, rows: Record<string, unknown>[]): Promise<void> {
  const table = TABLES.find((candidate) => getTableName(candidate) === name);
  const columns = new Set(Object.values(table ? getTableColumns(table) : {}).map((column) => column.name));
  if (!table || rows.some((row) => Object.keys(row).some((column) => !columns.has(column)))) {
    throw new SetupError('The file has a table or a column that this release does not know. Nothing was imported.');
  }
  const json = JSON.stringify(rows);
  try {
    await tx.execute(
      sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${json}::text::json)`,
    );
  } catch (error) {
    throw new SetupError(`A row of ${name} was refused (${describeError(error).message}). Nothing was imported.`);
  }
}

/** All or nothing. Gives the number of rows. */
export function importAll(db: Db, lines: AsyncIterable<string> | Iterable<string>, replace: boolean): Promise<number> {
  return db.transaction(async (tx) => {
    let batch = { table: '', rows: [] as Record<string, unknown>[] };
    let [number, rows, promised] = [0, 0, -1];
    const flush = () => (batch.rows.length > 0 ? insert(tx, batch.table, batch.rows) : undefined);
    for await (const line of lines) {
      number += 1;
      if (number === 1) {
        const { version } = parse(header, line.trim(), 'The file is not a letters-bot export.');
        if (version > VERSION) throw new SetupError('The file comes from a newer release: upgrade, then import it.');
        await makeRoom(tx, replace);
      } else if (line.trim()) {
        const read = parse(entry, line, `Line ${number} of the file is damaged.`);
        if ('rows' in read) promised = read.rows;
        else {
          if (read.table !== batch.table || batch.rows.length >= BATCH) {
            await flush();
            batch = { table: read.table, rows: [] };
          }
          batch.rows.push(read.row);
          rows += 1;
        }
      }
    }
    if (rows !== promised) throw new SetupError('The file is cut short or has lost lines. Nothing was imported.');
    await flush();
    return rows;
  });
}
