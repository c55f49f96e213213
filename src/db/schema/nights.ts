import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { guildId, timestampMs } from './guilds.js';

/** Game nights to come or under way. A row is deleted once its last card is posted. */
export const nights = pgTable('nights', {
  /** A Discord id from before its first card. */
  id: text('id').primaryKey(),
  guildId: guildId(),
  channelId: text('channel_id').notNull(),
  /** JSON. */
  state: text('state').notNull(),
  /** The ids of the people in `state`. */
  players: text('players').array().notNull().default([]),
  /** JSON: the messages posted, and what the bot may do in the channel. */
  cards: text('cards').notNull(),
});

/** Game nights won, and places on a month's podium. */
export const honours = pgTable(
  'honours',
  {
    guildId: guildId(),
    userId: text('user_id').notNull(),
    kind: text('kind', { enum: ['night', 'season'] }).notNull(),
    /** The night's id, or the month's number. */
    event: text('event').notNull(),
    rank: integer('rank').notNull(),
    wonAt: timestampMs('won_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.guildId, table.kind, table.event] }),
    index('honours_by_guild').on(table.guildId),
  ],
);
