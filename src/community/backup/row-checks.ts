import { getTableColumns, getTableName } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { LANGUAGES } from '../../games/alphabets/index.js';
import { storedPlays, storedPuzzle } from '../../games/daily/puzzle.js';
import { GAMES, readMatch, readRequest } from '../../games/index.js';
import { storedNight } from '../../games/night/state.js';
import { storedCards } from '../../messages/stored-cards.js';
import { storedEntries } from '../packs.js';
import { storedSettings } from '../settings.js';
import type { Row } from './format.js';

const discordId = z.string().regex(/^\d{1,20}$/);

/** A text column that holds JSON, which the bot reads with `read`. */
function json(read: (value: unknown) => unknown) {
  return z.string().refine((text) => {
    try {
      read(JSON.parse(text));
      return true;
    } catch {
      return false;
    }
  });
}

/** What the bot expects of a column beyond its SQL type, by `table.column`, or by `column` for every table. */
const CONTENTS: Record<string, z.ZodType> = {
  guild_id: discordId,
  user_id: discordId,
  role_id: discordId,
  channel_id: discordId,
  game_id: discordId,
  language: z.enum(LANGUAGES),
  game: z.enum(GAMES),
  scope: discordId.or(z.enum(['global', 'unlisted'])),
  'tallies.game': z.enum([...GAMES, 'both']),
  'tallies.period': z.string().regex(/^(all|w-?\d+|m\d{4}-\d\d)$/),
  'guilds.id': discordId,
  'guilds.settings': json(storedSettings.parse),
  'packs.entries': json(storedEntries.parse),
  'games.id': discordId,
  'games.players': z.array(discordId),
  'games.request': json(readRequest),
  'nights.id': discordId,
  'nights.state': json(storedNight.parse),
  'nights.players': z.array(discordId),
  'nights.cards': json(storedCards.parse),
  'honours.kind': z.enum(['night', 'season']),
  'puzzles.puzzle': json(storedPuzzle.parse),
  'attempts.plays': json(storedPlays.parse),
};

/** An ended game's state is left alone, since one that can't be read is kept on purpose. */
const liveGame = z.object({ state: json(readMatch), cards: json(storedCards.parse) });

const SQL_TYPES: Record<string, z.ZodType> = {
  text: z.string(),
  boolean: z.boolean(),
  integer: z.int32(),
  'integer[]': z.array(z.int32()),
  bigint: z.int(),
  'double precision': z.number(),
};

function columnSchema(table: string, column: PgColumn): z.ZodType {
  const schema = CONTENTS[`${table}.${column.name}`] ?? CONTENTS[column.name] ?? SQL_TYPES[column.getSQLType()];
  if (!schema) throw new Error(`No check is written for ${table}.${column.name}`);
  // An export from before the column existed doesn't have it.
  if (!column.notNull) return schema.nullish();
  return column.hasDefault ? schema.optional() : schema;
}

/** Gives the function that says what is wrong with a row of a table, without repeating what the row holds. */
export function rowCheck(table: PgTable): (row: Row) => string | undefined {
  const name = getTableName(table);
  const columns = Object.values(getTableColumns(table));
  const schema = z.strictObject(Object.fromEntries(columns.map((column) => [column.name, columnSchema(name, column)])));
  return (row) => {
    let issues = schema.safeParse(row).error?.issues;
    if (name === 'games' && row.ended_at == null) issues ??= liveGame.safeParse(row).error?.issues;
    if (!issues) return undefined;
    if (issues.some(({ code }) => code === 'unrecognized_keys')) return 'has a column that this release does not know';
    return `has an invalid ${name}.${String(issues[0]?.path[0])}`;
  };
}
