import { createHash } from 'node:crypto';
import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import type { Db } from '../db/database.js';
import { games, results } from '../db/schema/games.js';
import { listed, members, tallies } from '../db/schema/players.js';
import { definitionOf, type Game, type Match, rulesOf } from '../games/index.js';
import type { Standing } from '../games/match/definition.js';
import { LEVELS, ticksAfterWin } from '../games/match/levels.js';
import { dayOf, timeOn } from '../lib/days.js';
import type { Report } from '../table/store.js';
import { GLOBAL, UNLISTED } from './leaderboard.js';
import { lockPlayers, lockServers } from './locks.js';
import { isMember, rememberMembers } from './members.js';
import { PERIODS, periodKey } from './periods.js';
import { type Rerated, rerate } from './ratings.js';
import { queueRole } from './role-changes.js';
import { settingsOf } from './settings.js';

export const GAMES_A_DAY = 10;

interface Ended {
  id: string;
  guildId: string;
  match: Match;
  now: number;
}

/** Returns why the game doesn't count. If it does count, it uses up one of this group's games for the day. */
async function claimCountedGame(
  tx: Db,
  { id, match }: Ended,
  people: Standing[],
  midnight: number,
): Promise<Report['uncounted']> {
  if (people.length < 2) return 'alone';
  const rounds = rulesOf(match).openRounds(match);
  const active = people.filter(({ seat }) => seat.activeRounds * 2 > rounds).map(({ seat }) => seat.id);
  if (active.length < 2) return 'inactive';
  if (!people.some(({ scored }) => scored)) return 'scoreless';
  const party = createHash('sha256').update(active.sort().join()).digest('base64url');
  const today = await tx.$count(games, and(eq(games.party, party), gte(games.endedAt, midnight)));
  if (today >= GAMES_A_DAY) return 'limit';
  await tx.update(games).set({ party }).where(eq(games.id, id));
  return null;
}

async function addToTallies(
  tx: Db,
  game: Game,
  days: { server: number; global: number },
  rated: Rerated[],
  winners: string[],
): Promise<void> {
  const users = rated.map(({ userId }) => userId);
  const optedIn = await tx.select({ userId: listed.userId }).from(listed).where(inArray(listed.userId, users));
  const rows = rated.flatMap(({ scope, userId, after, overall }) => {
    const hidden = scope === GLOBAL && !optedIn.some((row) => row.userId === userId);
    const row = { scope: hidden ? UNLISTED : scope, userId, games: 1, wins: Number(winners.includes(userId)) };
    return PERIODS.map((period) => periodKey(period, scope === GLOBAL ? days.global : days.server)).flatMap(
      (period) => [
        { ...row, period, game, rating: after },
        { ...row, period, game: 'both', rating: overall },
      ],
    );
  });
  await tx
    .insert(tallies)
    .values(rows)
    .onConflictDoUpdate({
      target: [tallies.userId, tallies.scope, tallies.game, tallies.period],
      set: {
        games: sql`${tallies.games} + 1`,
        wins: sql`${tallies.wins} + excluded.wins`,
        rating: sql`excluded.rating`,
      },
    });
}

function resultOf({ id, guildId, match, now }: Ended, { seat, won, rank, score }: Standing, counted: boolean) {
  const { honourLevel: _, ...stats } = definitionOf(match).stats(match, seat);
  return { gameId: id, userId: seat.id, guildId, game: match.game, endedAt: now, counted, won, rank, score, ...stats };
}

/** Stores a finished game's results, ratings and ticks, inside the transaction that ends it. */
export async function score(tx: Db, ended: Ended): Promise<Report> {
  const { guildId, match, now } = ended;
  const standings = rulesOf(match).standings(match);
  const people = standings.filter(({ seat }) => !seat.computer);
  if (people.length === 0) return { uncounted: 'alone', changes: [] };
  const seats = people.map(({ seat }) => seat);
  await lockPlayers(
    tx,
    seats.map(({ id }) => id),
  );
  await lockServers(tx, [guildId]);
  const { timezone } = await settingsOf(tx, guildId);
  const today = dayOf(now, timezone);
  const uncounted = await claimCountedGame(tx, ended, people, timeOn(today, timezone));
  await tx.insert(results).values(people.map((standing) => resultOf(ended, standing, !uncounted)));
  if (uncounted) return { uncounted, changes: [] };

  const honours = await rememberMembers(tx, guildId, seats);
  const finishers = people.map(({ seat, rank }) => ({ userId: seat.id, rank }));
  const rated = await rerate(tx, [guildId, GLOBAL], match.game, finishers);
  await addToTallies(tx, match.game, { server: today, global: dayOf(now) }, rated, match.winners);

  const changes: Report['changes'] = [];
  for (const { userId, before, after } of rated.filter(({ scope }) => scope === guildId)) {
    const winner = people.find(({ seat, won }) => won && seat.id === userId);
    const honourLevel = winner && definitionOf(match).stats(match, winner.seat).honourLevel;
    const held = honours.find((member) => member.userId === userId)?.ticks ?? 0;
    const ticks = honourLevel ? ticksAfterWin(held, honourLevel) : held;
    if (ticks > held) await tx.update(members).set({ ticks }).where(isMember(guildId, userId));
    changes.push({ player: userId, before, after, ticks: ticks > held ? ticks : null });
  }
  const masters = changes.filter(({ ticks }) => (ticks ?? 0) >= LEVELS).map(({ player }) => player);
  await queueRole(tx, guildId, 'master', masters, true);
  return { uncounted: null, changes };
}
