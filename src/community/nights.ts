import { and, arrayContains, eq, inArray } from 'drizzle-orm';
import { type Db, onShards } from '../db/database.js';
import { games } from '../db/schema/games.js';
import { honours, nights } from '../db/schema/nights.js';
import { ratings } from '../db/schema/players.js';
import { type Result, refused } from '../games/common/result.js';
import type { Game, Match } from '../games/index.js';
import { winnersOf } from '../games/night/points.js';
import { applyToNight, createNextWeek, type NightInput, type NightRefusal } from '../games/night/rules.js';
import { type Night, storedNight } from '../games/night/state.js';
import { finishersOf } from '../games/night/tables.js';
import { weekAfter } from '../lib/days.js';
import type { Shards } from '../lib/shards.js';
import { snowflakeAt } from '../lib/snowflakes.js';
import { type StoredCards, storedCards } from '../messages/stored-cards.js';
import { shownRating } from './ratings.js';
import { rememberGuild, settingsOf } from './settings.js';

/** A weekly night stops after this many in a row that nobody came to. */
const EMPTY_WEEKS = 3;
const NEWCOMER_RATING = 1000;
/** Room for this machine's clock being ahead of Discord's. */
const CLOCK_SLACK_MS = 60_000;

type Row = typeof nights.$inferSelect;

export interface StoredNight extends Pick<Row, 'id' | 'guildId' | 'channelId'> {
  night: Night;
  cards: StoredCards;
}

/** A night that can't be read is left out everywhere, and its row is kept for the operator. */
function readNights(rows: Row[]): StoredNight[] {
  return rows.flatMap(({ id, guildId, channelId, state, cards }) => {
    try {
      return {
        id,
        guildId,
        channelId,
        night: storedNight.parse(JSON.parse(state)),
        cards: storedCards.parse(JSON.parse(cards)),
      };
    } catch {
      return [];
    }
  });
}

const columnsOf = (night: Night) => ({ state: JSON.stringify(night), players: night.players.map(({ id }) => id) });

export async function storeNight(db: Db, { night, cards, ...place }: StoredNight): Promise<void> {
  await rememberGuild(db, place.guildId);
  await db.insert(nights).values({ ...place, ...columnsOf(night), cards: JSON.stringify(cards) });
}

export async function findNight(db: Db, id: string): Promise<StoredNight | undefined> {
  return readNights(await db.select().from(nights).where(eq(nights.id, id)))[0];
}

export function nightsOn(db: Db, shards: Shards) {
  return db.select({ id: nights.id }).from(nights).where(onShards(nights.guildId, shards));
}

/** A server's nights that have not ended, the soonest first. */
export async function nightsIn(db: Db, guildId: string): Promise<StoredNight[]> {
  const rows = await db.select().from(nights).where(eq(nights.guildId, guildId));
  return readNights(rows)
    .filter(({ night }) => !night.ending)
    .sort((a, b) => a.night.plan.startsAt - b.night.plan.startsAt);
}

export async function saveNightCards(db: Db, id: string, cards: StoredCards): Promise<void> {
  await db
    .update(nights)
    .set({ cards: JSON.stringify(cards) })
    .where(eq(nights.id, id));
}

export async function deleteNight(db: Db, id: string): Promise<void> {
  await db.delete(nights).where(eq(nights.id, id));
}

/** Whether a night that has ended has one the week after. */
export function repeats({ plan: { weekly }, ending }: Night): boolean {
  if (!weekly || ending === 'cancelled' || ending === 'unreachable') return false;
  return ending !== 'empty' || weekly.emptyWeeks + 1 < EMPTY_WEEKS;
}

async function storeNextWeek(tx: Db, { guildId, channelId, cards, night }: StoredNight, now: number): Promise<void> {
  const { timezone } = await settingsOf(tx, guildId);
  let startsAt = weekAfter(night.plan.startsAt, timezone);
  while (startsAt < now) startsAt = weekAfter(startsAt, timezone);
  const emptyWeeks = night.ending === 'empty' ? (night.plan.weekly?.emptyWeeks ?? 0) + 1 : 0;
  const id = snowflakeAt(now - CLOCK_SLACK_MS);
  const next = createNextWeek({ ...night.plan, startsAt, weekly: { emptyWeeks } }, id, now);
  await storeNight(tx, { id, guildId, channelId, night: next, cards: { ...cards, posted: [] } });
}

/** Applies an input under the row's lock, which a transaction takes after those of players and servers. */
async function applyIn(
  tx: Db,
  id: string,
  inputFor: (night: Night) => NightInput,
  now: number,
): Promise<Result<Night, NightRefusal>> {
  const [stored] = readNights(await tx.select().from(nights).where(eq(nights.id, id)).for('update'));
  if (!stored) return refused('over');
  const outcome = applyToNight(stored.night, inputFor(stored.night), now);
  if (!outcome.ok) return outcome;
  const night = outcome.value;
  await tx.update(nights).set(columnsOf(night)).where(eq(nights.id, id));
  const won = { guildId: stored.guildId, kind: 'night', event: id, rank: 1, wonAt: now } as const;
  if (night.ending)
    for (const winner of winnersOf(night)) await tx.insert(honours).values({ ...won, userId: winner.id });
  if (night.ending && repeats(night)) await storeNextWeek(tx, { ...stored, night }, now);
  return outcome;
}

export function changeNight(db: Db, id: string, input: NightInput, now: number): Promise<Result<Night, NightRefusal>> {
  return db.transaction((tx) => applyIn(tx, id, () => input, now));
}

/** Closes a night's table, inside the transaction that ends its game. */
export async function recordTable(tx: Db, match: Match, now: number): Promise<void> {
  if (!match.options.night) return;
  const { id, round, table } = match.options.night;
  const result = (night: Night): NightInput => {
    const players = night.tables.find((other) => other.round === round && other.number === table)?.players ?? [];
    return { type: 'result', round, table, finishers: finishersOf(match, players) };
  };
  await applyIn(tx, id, result, now);
}

/** Takes a player off every sign-up list. False, with nothing changed, if they have played in a night that is still stored. */
export async function leaveNights(tx: Db, userId: string, now: number): Promise<boolean> {
  const rows = await tx
    .select()
    .from(nights)
    .where(arrayContains(nights.players, [userId]))
    .orderBy(nights.id)
    .for('update');
  const own = readNights(rows);
  if (own.some(({ night }) => night.ending || night.tables.some(({ players }) => players.includes(userId))))
    return false;
  for (const { id } of own) await applyIn(tx, id, () => ({ type: 'leave', player: userId }), now);
  return true;
}

/** What the nights hold about a player. */
export async function signUpsOf(db: Db, userId: string) {
  const rows = await db
    .select()
    .from(nights)
    .where(arrayContains(nights.players, [userId]));
  return readNights(rows).map(({ guildId, night }) => ({
    guildId,
    startsAt: night.plan.startsAt,
    ...night.players.find(({ id }) => id === userId),
    results: night.tables.flatMap(({ results }) => results?.filter(({ player }) => player === userId) ?? []),
  }));
}

/** Whether each of these games has ended. One that was never stored is left out. */
export async function gamesEnded(db: Db, ids: string[]): Promise<Map<string, boolean>> {
  const rows = await db.select({ id: games.id, endedAt: games.endedAt }).from(games).where(inArray(games.id, ids));
  return new Map(rows.map(({ id, endedAt }) => [id, endedAt !== null]));
}

export async function ratingOf(db: Db, guildId: string, userId: string, game: Game): Promise<number> {
  const [row] = await db
    .select()
    .from(ratings)
    .where(and(eq(ratings.userId, userId), eq(ratings.scope, guildId), eq(ratings.game, game)));
  return row ? shownRating(row) : NEWCOMER_RATING;
}
