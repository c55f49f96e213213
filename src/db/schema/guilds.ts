import { bigint, boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';

/** Milliseconds since 1970, on the bot's clock. */
export const timestampMs = (name: string) => bigint(name, { mode: 'number' });

export const guilds = pgTable('guilds', {
  id: text('id').primaryKey(),
  /** JSON, like every column marked so. It is text because jsonb reorders keys. */
  settings: text('settings').notNull().default('{}'),
  removedAt: timestampMs('removed_at'),
  /** The last week whose recap and champion are dealt with. Null if the server wants neither. */
  recapWeek: integer('recap_week'),
  /** Set while a recap may or may not have reached Discord. */
  recapTriedAt: timestampMs('recap_tried_at'),
  /** The last month whose podium is dealt with, in months since 1970. */
  seasonMonth: integer('season_month'),
  seasonTriedAt: timestampMs('season_tried_at'),
  /** The last day whose daily post is dealt with. Null if the server wants none. */
  dailyDay: integer('daily_day'),
  dailyTriedAt: timestampMs('daily_tried_at'),
  /** The last day whose best words a post gave away, which closes its board. */
  dailyShownDay: integer('daily_shown_day'),
  /** The days that a change of time zone cut short or skipped. They break no streak. */
  excusedDays: integer('excused_days').array().notNull().default([]),
});

/** Deleting a server's row deletes all that refers to it. */
export const guildId = () =>
  text('guild_id')
    .notNull()
    .references(() => guilds.id, { onDelete: 'cascade' });

export const packs = pgTable(
  'packs',
  {
    guildId: guildId(),
    /** The name in lower case. */
    key: text('key').notNull(),
    name: text('name').notNull(),
    themes: integer('themes').notNull(),
    words: integer('words').notNull(),
    /** JSON. */
    entries: text('entries').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.key] })],
);

/** When a server last met each theme and treasure word. */
export const met = pgTable(
  'met',
  {
    guildId: guildId(),
    deck: text('deck').notNull(),
    card: text('card').notNull(),
    metAt: timestampMs('met_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.deck, table.card] })],
);

/** Answers that a server's players taught the bot. Who offered one is not kept. */
export const learnedWords = pgTable(
  'learned_words',
  {
    guildId: guildId(),
    /** A hash of the language, the theme and the word's letters, short enough for a menu. */
    id: text('id').notNull(),
    language: text('language').notNull(),
    themeId: text('theme_id').notNull(),
    themeText: text('theme_text').notNull(),
    word: text('word').notNull(),
    /** False while it waits for a moderator. */
    accepted: boolean('accepted').notNull(),
    addedAt: timestampMs('added_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);
