import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, test } from 'vitest';
import { forget } from '../../src/community/privacy.js';
import { openDatabase, rowsOf } from '../../src/db/database.js';
import { MIGRATIONS } from '../../src/db/migrations.js';
import { upgradeState } from '../../src/games/match/upgrades.js';
import { databaseConfig } from '../support/databases.js';
import { EVERY_PHASE, playStoredGames } from '../support/stored-games.js';

async function withDatabase(config, work) {
  const database = await openDatabase(config);
  return work(database.db).finally(database.close);
}

/** Rebuilds the database as a release with that many migrations left it, holding that release's export. */
async function rollBackTo(db, migrations, fixture) {
  for (const statement of ['drop schema public cascade', 'create schema public']) await db.execute(sql.raw(statement));
  const released = readMigrationFiles(MIGRATIONS).slice(0, migrations);
  await db.execute(sql`delete from drizzle.__drizzle_migrations where created_at > ${released.at(-1).folderMillis}`);
  for (const statement of released.flatMap((migration) => migration.sql)) await db.execute(sql.raw(statement));
  for (const { table, row } of readFileSync(fixture, 'utf8').trim().split('\n').slice(1, -1).map(JSON.parse)) {
    const name = sql.identifier(table);
    await db.execute(
      sql`insert into ${name} select * from json_populate_record(null::${name}, ${JSON.stringify(row)}::text::json)`,
    );
  }
}

test('the first release’s database is migrated with its running games, even beside one that can’t be read', async () => {
  const config = await databaseConfig();
  await withDatabase(config, async (db) => {
    await rollBackTo(db, 2, 'test/fixtures/export-v1.jsonl');
    await db.execute(sql`update games set state = '{not JSON' where id = '100000000000000001'`);
    await db.execute(sql`insert into running values ('100000000000000001')`);
  });
  await withDatabase(config, async (db) => {
    const deleted = await rowsOf(db, sql`delete from games where state = '{not JSON' returning id`);
    expect(deleted).toHaveLength(1);
    expect(await forget(db, '1100000000000000010')).toBe('playing');
    expect(await playStoredGames(db)).toEqual(EVERY_PHASE);
  });
});

test('a database from a later release is refused', async () => {
  const config = await databaseConfig();
  await withDatabase(config, async (db) => {
    await db.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`);
  });
  await expect(openDatabase(config)).rejects.toThrow('written by a later release');
});

test('a stored state goes through each upgrade after its version, in order, and a later one is refused', () => {
  const steps = ['b', 'c'].map((step) => (state) => ({ steps: state.steps + step }));
  expect([1, 2, 3].map((version) => upgradeState({ version, steps: 'a' }, steps))).toEqual([
    { version: 3, steps: 'abc' },
    { version: 3, steps: 'ac' },
    { version: 3, steps: 'a' },
  ]);
  expect(() => upgradeState({ version: 4 }, steps)).toThrow('later release');
});
