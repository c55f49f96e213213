import { randomUUID } from 'node:crypto';
import { GameStore } from '../community/game-store.js';
import { purge } from '../community/guilds.js';
import type { Database } from '../db/database.js';
import { refuseNewerDatabase } from '../db/migrations.js';
import { DiscordChannel } from '../discord/channel.js';
import { type Connection, createClient } from '../discord/gateway.js';
import { GatewayMonitor } from '../discord/gateway-monitor.js';
import { closeWeeks } from '../discord/recap.js';
import { RoleSync } from '../discord/role-sync.js';
import type { Services } from '../discord/services.js';
import { apply } from '../games/index.js';
import { watchEventLoopLoad } from '../lib/event-loop-load.js';
import { scheduleJobs } from '../lib/scheduler.js';
import { lexicon } from '../locales/lexicon.js';
import { nonceFor } from '../messages/publisher.js';
import { TableManager } from '../table/table-manager.js';
import { present } from '../ui/index.js';
import { unreadableNotice } from '../ui/shared/ending.js';
import { databaseAnswers } from './health.js';

/** With no more than this, a busy spell is not the games' doing, and dropping their ticks wouldn't end it. */
const FEW_GAMES = 50;
const DISK_CHECK_MS = 5000;
/** Often, so that each checkpoint has little to write. */
const UPKEEP_MS = 15_000;
const MINUTE_MS = 60_000;
const PURGE_MS = 60 * MINUTE_MS;

export type ShardWorker = ReturnType<typeof createShardWorker>;

/** All that a process does while it holds its shards: the games, the gateway and the scheduled jobs. */
export function createShardWorker(
  base: Omit<Services, 'tables' | 'roles'>,
  database: Database,
  connection: Connection,
) {
  const { db, api, clock, log, metrics, draw, hasMessageContent } = base;
  const { shards } = connection;
  const busy = watchEventLoopLoad();
  const eventLoopLoad = (): number => (tables.size > FEW_GAMES ? busy() : 0);
  const channel = (id: string, guildId: string) =>
    new DiscordChannel(api, id, { expectEcho: () => monitor.expectEcho(guildId), eventLoopLoad });
  const store = new GameStore(db, randomUUID(), shards);
  const attempt = (what: string, work: Promise<unknown>) =>
    work.catch((error) => log.warn({ error }, `${what} failed`));

  const roles = new RoleSync(base, shards);
  const tables: TableManager = new TableManager(
    {
      store,
      clock,
      lexicon,
      log,
      draw,
      present,
      channel,
      hasMessageContent,
      apply: (match, input, now) => apply(match, input, { now, lexicon }),
    },
    {
      isReachable: (guildId) => monitor.isReachable(guildId),
      ended({ id, guildId, match: { game, ending, round }, report }) {
        metrics.ended.inc({ game, ending: ending ?? '' });
        log.info({ game: id, guild: guildId, name: game, ending, rounds: round }, 'a game ended');
        if (report?.changes.some(({ ticks }) => ticks)) void roles.run();
      },
      unreadable: ({ id, channelId, guildId }) =>
        void attempt('a notice', channel(channelId, guildId).post(unreadableNotice(), nonceFor(id))),
    },
  );
  const app = { ...base, tables, roles };
  const monitor: GatewayMonitor = new GatewayMonitor(app, shards);
  const client = createClient(app, monitor, connection);
  const localeOf = (id: string) => (monitor.isReachable(id) ? client.localeOf(id) : undefined);

  let purgedAt = 0;
  async function purgeHourly(): Promise<void> {
    // Only with the whole list of servers in hand, or one that came back while the bot was off would be deleted.
    if (!monitor.connected || clock.now() - purgedAt < PURGE_MS) return;
    await monitor.syncGuilds();
    await purge(db, shards, clock.now(), log);
    purgedAt = clock.now();
  }
  const jobs = [
    { name: 'load games', everyMs: MINUTE_MS, run: () => tables.sweep() },
    { name: 'recaps', everyMs: MINUTE_MS, run: () => closeWeeks(app, shards, localeOf) },
    { name: 'roles', everyMs: MINUTE_MS, run: () => roles.run() },
    { name: 'database upkeep', everyMs: UPKEEP_MS, run: () => database.tidy() },
    { name: 'purge', everyMs: MINUTE_MS, run: purgeHourly },
    { name: 'disk space', everyMs: DISK_CHECK_MS, run: async () => base.isDiskFull() },
  ];
  let stopJobs = () => {};
  let stopped = false;

  return {
    tables,
    monitor,
    /** Games are loaded before the gateway opens, so that no click finds its game missing. */
    async start(): Promise<void> {
      // A later release may have migrated the database while this process stood by.
      await refuseNewerDatabase(db);
      if (!stopped) await tables.sweep();
      if (stopped) return;
      stopJobs = scheduleJobs(jobs, clock, log);
      await client.login();
      log.info({ shards: shards.ids, of: shards.count }, 'serving');
    },
    reload: () => attempt('reloading games', tables.sweep()),
    canServe: async () => monitor.anyShardUp && (await databaseAnswers(database)),
    async stop(): Promise<void> {
      stopped = true;
      stopJobs();
      await Promise.all([tables.close(), client.logout()]);
    },
  };
}
