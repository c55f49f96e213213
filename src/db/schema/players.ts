import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { guildId, timestampMs } from './guilds.js';

export const members = pgTable(
  'members',
  {
    guildId: guildId(),
    userId: text('user_id').notNull(),
    /** As last seen, so that a leaderboard asks Discord for nothing. */
    name: text('name').notNull(),
    /** Levels won on the Honour Board, from 0 to 12. */
    ticks: integer('ticks').notNull().default(0),
    champion: boolean('champion').notNull().default(false),
    /** They have left the server, and its boards leave them out. */
    gone: boolean('gone').notNull().default(false),
    /** When Discord was last asked for their name, and whether they are still there. */
    checkedAt: timestampMs('checked_at').notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.userId] }),
    index('members_by_user').on(table.userId),
    index('members_by_check').on(table.guildId, table.checkedAt),
    index('members_gone').on(table.guildId).where(sql`${table.gone}`),
  ],
);

/** Roles to give or take back, each kept until Discord has done it. */
export const roleChanges = pgTable(
  'role_changes',
  {
    guildId: guildId(),
    userId: text('user_id').notNull(),
    roleId: text('role_id').notNull(),
    /** Whether the member should end up with the role. */
    held: boolean('held').notNull(),
    attempts: integer('attempts').notNull().default(0),
    dueAt: timestampMs('due_at').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.userId, table.roleId] })],
);

/** The players who opted in to the global board. */
export const listed = pgTable('listed', {
  userId: text('user_id').primaryKey(),
  name: text('name').notNull(),
});

export const ratings = pgTable(
  'ratings',
  {
    /** A server's id, or `global`. */
    scope: text('scope').notNull(),
    userId: text('user_id').notNull(),
    game: text('game').notNull(),
    mu: doublePrecision('mu').notNull(),
    sigma: doublePrecision('sigma').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.scope, table.game] }),
    index('ratings_by_scope').on(table.scope),
  ],
);

/** Each leaderboard's rows, kept up to date as games end so that a page never adds up results. */
export const tallies = pgTable(
  'tallies',
  {
    /** A server's id, `global`, or `unlisted` for the global totals of those who haven't opted in. */
    scope: text('scope').notNull(),
    /** A game, or `both`. */
    game: text('game').notNull(),
    /** `all`, `w` and a week's number, or `m` and a month's. */
    period: text('period').notNull(),
    userId: text('user_id').notNull(),
    games: integer('games').notNull(),
    wins: integer('wins').notNull(),
    /** After the player's last game of the period. */
    rating: integer('rating').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.scope, table.game, table.period] }),
    index('tallies_by_wins').on(table.scope, table.game, table.period, table.wins, table.userId),
    index('tallies_by_rating').on(table.scope, table.game, table.period, table.rating, table.userId),
  ],
);
