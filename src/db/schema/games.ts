import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { guildId, timestampMs } from './guilds.js';

export const games = pgTable(
  'games',
  {
    /** The id of the interaction that opened it. */
    id: text('id').primaryKey(),
    guildId: guildId(),
    channelId: text('channel_id').notNull(),
    game: text('game').notNull(),
    /** JSON: the options asked for, which Rematch asks for again. */
    request: text('request').notNull(),
    /** JSON. With `cards` and `report`, it is cleared once the last card is posted. */
    state: text('state'),
    /** The ids of the people who have a seat in `state`. */
    players: text('players').array().notNull().default([]),
    /** JSON: the messages posted, and what the bot may do in the channel. */
    cards: text('cards'),
    /** JSON: what the game changed for its players. */
    report: text('report'),
    /** Only the process that last claimed a game can write to it. */
    owner: text('owner').notNull(),
    seq: integer('seq').notNull(),
    updatedAt: timestampMs('updated_at').notNull(),
    endedAt: timestampMs('ended_at'),
    ending: text('ending'),
    /** A hash of the people in a counted game, kept for the day's limit. */
    party: text('party'),
  },
  (table) => [
    uniqueIndex('games_one_live_per_channel').on(table.channelId).where(sql`${table.endedAt} is null`),
    index('games_by_guild').on(table.guildId),
    index('games_by_party').on(table.party, table.endedAt).where(sql`${table.party} is not null`),
  ],
);

/** Apart from `games`, so that finding the few games to carry on needs no index on the column that every move writes. */
export const running = pgTable('running', {
  gameId: text('game_id')
    .primaryKey()
    .references(() => games.id, { onDelete: 'cascade' }),
  /** Its state could not be read. The game has ended, and the state is kept for the operator. */
  unreadable: boolean('unreadable').notNull().default(false),
});

export const results = pgTable(
  'results',
  {
    gameId: text('game_id').notNull(),
    userId: text('user_id').notNull(),
    guildId: guildId(),
    game: text('game').notNull(),
    endedAt: timestampMs('ended_at').notNull(),
    counted: boolean('counted').notNull(),
    won: boolean('won').notNull(),
    rank: integer('rank').notNull(),
    score: integer('score').notNull(),
    bestWord: text('best_word'),
    bestRings: integer('best_rings').notNull().default(0),
    pearls: integer('pearls').notNull().default(0),
    nuggets: integer('nuggets').notNull().default(0),
    rubies: integer('rubies').notNull().default(0),
    maluses: integer('maluses').notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.userId] }),
    index('results_by_player').on(table.userId, table.guildId, table.endedAt),
    index('results_by_guild').on(table.guildId),
  ],
);
