import { readdirSync, readFileSync } from 'node:fs';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dealThemes, dealWords, markMet, metBy } from '../../src/community/decks.js';
import { leaderboard } from '../../src/community/leaderboard.js';
import { findPack } from '../../src/community/packs/store.js';
import { rememberGuild, settingsOf } from '../../src/community/settings.js';
import { listsOf } from '../../src/content/lists.js';
import { exportAll, importAll, TABLES } from '../../src/db/backup.js';
import { openDatabase } from '../../src/db/database.js';
import { PGLITE_FORMAT } from '../../src/db/embedded.js';
import { results } from '../../src/db/schema/games.js';
import { Random } from '../../src/games/random.js';
import { suitsRound } from '../../src/games/speed-letters/words.js';
import { readSeating } from '../../src/table/hall.js';
import { databaseConfig, embeddedConfig } from '../support/databases.js';
import { Game } from '../support/game.js';
import { finishedMatch, snapshotOf, storeFor } from '../support/results.js';

const FIXTURE = readFileSync('test/fixtures/export-v1.jsonl', 'utf8');
const GUILD = '1100000000000000000';
const people = [
  { id: '1', name: 'Fox' },
  { id: '2', name: 'Owl' },
];
const sorted = (text) => text.trim().split('\n').sort();
let database;
let db;

beforeAll(async () => {
  database = await openDatabase(await databaseConfig());
  ({ db } = database);
});
afterAll(() => database.close());

async function exported(from = db) {
  const parts = [];
  await exportAll(from, async (lines) => parts.push(lines));
  return parts.join('');
}

describe('games', () => {
  const live = () => snapshotOf('5', new Game('happy', 'AB').match, 0);

  test('a channel has one live game, and another once it has ended', async () => {
    const store = storeFor(db);
    const [first, second] = [live(), live()];
    expect([await store.create(first, 'c1', {}), await store.create(second, 'c1', {})]).toEqual([true, false]);
    await store.end({ ...first, match: { ...first.match, ending: 'stopped' } });
    expect(await store.create(second, 'c1', {})).toBe(true);
  });

  test('a write can be repeated, but not made late or by a process that lost the game', async () => {
    const [old, heir] = [storeFor(db, 'old'), storeFor(db, 'heir')];
    const game = live();
    await old.create(game, 'c2', {});
    const save = (store, seq) => store.save({ ...game, seq });
    expect([await save(old, 2), await save(old, 2), await save(old, 1)]).toEqual([true, true, false]);
    expect(await storeFor(db, 'other shard', { ids: [1], count: 2 }).claim([])).toEqual([]);
    expect((await heir.claim([])).map(({ id }) => id)).toContain(game.id);
    expect([await save(old, 3), await old.end(game), await save(heir, 3)]).toEqual([false, null, true]);
  });

  test('a game ended twice at once is scored once', async () => {
    const store = storeFor(db);
    const game = snapshotOf('5', finishedMatch(people), 0);
    await store.create(game, 'c3', {});
    const [first, second] = await Promise.all([store.end(game), store.end(game)]);
    expect(second).toEqual(first);
    expect(await db.$count(results)).toBe(2);
  });
});

test('a server meets every theme, and every word of a length, before one returns', async () => {
  await rememberGuild(db, '6');
  const meet = async (game, games, deal) => {
    const seen = [];
    for (let n = 1; n <= games; n++) {
      const cards = deal({ language: 'en', metAt: await metBy(db, '6', game, 'en'), pack: [], random: Random.from(n) });
      await markMet(db, '6', game, 'en', cards, n);
      seen.push(...cards);
    }
    return new Set(seen).size;
  };
  expect(
    await meet('happy', 11, (deck) =>
      dealThemes(deck)
        .themes.slice(0, 10)
        .map(({ id }) => id),
    ),
  ).toBe(110);
  const words = listsOf('en').treasures.filter((word) => suitsRound(word, 1, false)).length;
  expect(await meet('speed', words, (deck) => dealWords(deck, false).words.slice(0, 1))).toBe(words);
});

describe('export and import', () => {
  test('cover every table, and the pinned PGlite is the one whose folders are accepted', async () => {
    const modules = await Promise.all(
      readdirSync('src/db/schema').map((file) => import(`../../src/db/schema/${file.replace('.ts', '')}.ts`)),
    );
    const tables = modules.flatMap(Object.values).filter((value) => is(value, PgTable));
    expect(TABLES.map(getTableName).sort()).toEqual(tables.map(getTableName).sort());
    expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies['@electric-sql/pglite']).toMatch(
      `${PGLITE_FORMAT}.`,
    );
  });

  test.each([
    ['data that is there, unasked', FIXTURE, false, /already holds data/],
    ['a file cut short', FIXTURE.split('\n').slice(0, -5).join('\n'), true, /cut short/],
    ['a damaged line', FIXTURE.replace('"row":{', '"row":{{'), true, /Line 2 .* damaged/],
    ['a row that breaks a rule', FIXTURE.replace(/"wins":\d/, '"wins":null'), true, /A row of tallies/],
    ['an unknown column', FIXTURE.replace('"wins"', '"losses"'), true, /does not know/],
    ['a newer format', FIXTURE.replace('"version":1}', '"version":2}'), true, /newer release/],
    ['another kind of file', 'name,score', true, /not a letters-bot export/],
    ['an empty file', '', true, /not a letters-bot export/],
  ])('refuse %s, and change nothing', async (_, text, replace, message) => {
    await rememberGuild(db, '7');
    const before = await exported();
    await expect(importAll(db, text.split('\n'), replace)).rejects.toThrow(message);
    expect(await exported()).toBe(before);
  });

  test('the first release’s export opens whole, and moves to an embedded database and back unchanged', async () => {
    await importAll(db, FIXTURE.split('\n'), true);
    expect(await settingsOf(db, GUILD)).toMatchObject({ language: 'fr', hourglass: 25 });
    expect((await findPack(db, GUILD, 'École')).entries).toContainEqual({ kind: 'word', text: 'éléphant' });
    const query = { game: 'both', by: 'wins', period: 'all', scope: 'global', page: 0 };
    expect((await leaderboard(db, query, { guildId: GUILD, userId: '' }, 0)).rows).toMatchObject([
      { name: 'Fox', wins: 2 },
    ]);

    const text = await exported();
    const embedded = await openDatabase(embeddedConfig());
    await importAll(embedded.db, text.split('\n'), false);
    await importAll(db, (await exported(embedded.db).finally(embedded.close)).split('\n'), true);
    expect(sorted(await exported())).toEqual(sorted(text));
    expect(new Set(FIXTURE.match(/^\{"table":"\w+"/gm)).size).toBe(TABLES.length);
  });

  test('the first release’s game of each phase is read, shown and played to its end', async () => {
    await importAll(db, FIXTURE.split('\n'), true);
    const phases = (await storeFor(db).claim([])).map((row) => {
      const { match } = readSeating(row);
      const game = Object.assign(new Game(match.game, 'AB'), { match, now: row.updatedAt });
      while (!game.match.ending) {
        expect(game.cards().map((card) => card.face({ pictured: false, seen: 0 }))).not.toEqual([]);
        game.step();
      }
      return `${match.game} ${match.round ? match.phase : 'lobby'}`;
    });
    const happy = ['lobby', 'writing', 'hourglass', 'reveal', 'ballots'].map((phase) => `happy ${phase}`);
    const speed = ['lobby', 'reading', 'countdown', 'race', 'closing', 'reveal'].map((phase) => `speed ${phase}`);
    expect(phases.sort()).toEqual([...happy, ...speed].sort());
  });
});
