import { sql } from 'drizzle-orm';
import { type Clock, sleep, systemClock, within } from './clock.js';
import type { Config } from './config.js';
import type { Database, Lease } from './db/database.js';
import { Api, createRest } from './discord/api.js';
import { Budget } from './discord/budget.js';
import { chooseShards, fetchApplication, NO_CONTENT, registerCommands } from './discord/startup.js';
import type { Log } from './log.js';
import { createMetrics } from './metrics.js';
import { createShift, type Shift } from './shift.js';
import type { Draw } from './table/gallery.js';
import { Throttle } from './throttle.js';

/** Measured: see docs/performance.md. */
const GAMES_PER_REQUEST_A_SECOND = 7;
const LEASE_CHECK_MS = 500;
const HEALTH_WAIT_MS = 2000;

/** What the bot takes from the world outside it. */
export interface Surroundings {
  database: Database;
  clock: Clock;
  log: Log;
  draw: Draw;
  seed(): number;
  /** The bot can't go on. */
  fatal(error: unknown): void;
}

export type Bot = Awaited<ReturnType<typeof startBot>>;

/** Resolves once the bot is serving its shards, or is standing by for the process that does. */
export async function startBot(config: Config & { token: string }, { database, fatal, ...world }: Surroundings) {
  const { token, apiUrl, privacyUrl } = config;
  const { clock, log } = world;
  const rest = createRest(token, apiUrl);
  const application = await fetchApplication(rest);
  if (await registerCommands(rest, application.id)) log.info('commands registered');
  if (!application.messageContent) log.warn(NO_CONTENT);
  const shards = await chooseShards(rest, config);

  // Each process takes its shards' share of the token's limit, so that they need not talk to each other.
  const perSecond = Math.max(1, Math.floor((config.rateLimit * shards.ids.length) / shards.count));
  const metrics = createMetrics();
  const base = {
    ...{ ...world, db: database.db, metrics, privacyUrl },
    api: new Api(rest, new Budget(perSecond), metrics, application.botId),
    typing: application.messageContent,
    maxGames: config.maxGames ?? perSecond * GAMES_PER_REQUEST_A_SECOND,
    inputs: new Throttle(clock, 30, 200),
    lobbies: new Throttle(clock, 30, 6000),
  };
  const lease = database.lease(shards);
  let shift: Shift | null = null;
  let stopped = false;

  async function follow(standing: Awaited<ReturnType<Lease['renew']>>): Promise<void> {
    if (stopped) return;
    if (standing === 'taken') {
      if (shift) log.warn('another process took over: standing by');
      await shift?.end();
      shift = null;
    } else if (!shift) {
      shift = createShift(base, database, { token, apiUrl, shards, fatal });
      await shift.begin();
      log.info({ shards: shards.ids, of: shards.count }, 'serving');
    } else if (standing === 'regained') {
      await shift.hall.sweep().catch((error) => log.warn({ error }, 'reloading games failed'));
    }
  }

  async function watchLease(): Promise<void> {
    while (!stopped) {
      // The lease is between this process and PostgreSQL, so it runs on real time.
      await sleep(systemClock, LEASE_CHECK_MS);
      const standing = stopped ? null : await lease.renew().catch(() => null);
      if (standing) await follow(standing);
    }
    await lease.release();
  }

  async function stop(): Promise<void> {
    stopped = true;
    await shift?.end();
    await lease.release();
  }

  try {
    await follow(await lease.renew());
  } catch (error) {
    await stop();
    throw error;
  }
  if (!shift) log.info({ shards: shards.ids, of: shards.count }, 'another process has these shards: standing by');
  watchLease().catch((error) => stopped || fatal(error));

  return {
    invite: application.invite,
    metrics,
    stop,
    measure(): Promise<string> {
      metrics.games.set(shift?.hall.size ?? 0);
      return metrics.registry.metrics();
    },
    async health() {
      const ping = database.db.execute(sql`select 1`).then(Boolean, () => false);
      const reachable = (await within(systemClock, HEALTH_WAIT_MS, ping)) === true;
      const gateway = shift ? (shift.hearing.connected ? 'up' : 'down') : 'standby';
      return { healthy: reachable && gateway !== 'down', gateway, database: reachable ? 'up' : 'down' };
    },
  };
}
