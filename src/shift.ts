import { randomUUID } from 'node:crypto';
import { GameStore } from './community/game-store.js';
import { purge } from './community/guilds.js';
import { lexicon } from './content/lexicon.js';
import type { Database } from './db/database.js';
import { refuseNewerDatabase } from './db/migrations.js';
import type { App } from './discord/app.js';
import { DiscordChannel } from './discord/channel.js';
import { type Connection, createClient } from './discord/gateway.js';
import { Hearing } from './discord/hearing.js';
import { closeWeeks } from './discord/recap.js';
import { RoleSync } from './discord/role-sync.js';
import { apply } from './games/index.js';
import { databaseAnswers } from './health.js';
import { scheduleJobs } from './jobs.js';
import { watchStrain } from './strain.js';
import { Hall } from './table/hall.js';
import { nonceFor } from './table/publisher.js';
import { unreadableNotice } from './views/ending.js';
import { present } from './views/present.js';

/** With no more than this, a busy spell is not the games' doing, and dropping their ticks wouldn't end it. */
const FEW_GAMES = 50;
const DISK_CHECK_MS = 5000;
/** Often, so that each checkpoint has little to write. */
const UPKEEP_MS = 15_000;
const MINUTE_MS = 60_000;
const PURGE_MS = 60 * MINUTE_MS;

export type Shift = ReturnType<typeof createShift>;

/** All that a process does while it holds its shards: the games, the gateway and the scheduled jobs. */
export function createShift(base: Omit<App, 'hall' | 'roles'>, database: Database, connection: Connection) {
  const { db, api, clock, log, metrics, draw, typing } = base;
  const { shards } = connection;
  const busy = watchStrain();
  const strain = (): number => (hall.size > FEW_GAMES ? busy() : 0);
  const channel = (id: string, guildId: string) =>
    new DiscordChannel(api, id, { expectEcho: () => hearing.expectEcho(guildId), strain });
  const store = new GameStore(db, randomUUID(), shards);
  const attempt = (what: string, work: Promise<unknown>) =>
    work.catch((error) => log.warn({ error }, `${what} failed`));

  const roles = new RoleSync(base, shards);
  const hall: Hall = new Hall(
    {
      store,
      clock,
      lexicon,
      log,
      draw,
      present,
      channel,
      typing,
      apply: (match, input, now) => apply(match, input, { now, lexicon }),
    },
    {
      hears: (guildId) => hearing.hears(guildId),
      ended({ id, guildId, match: { game, ending, round }, report }) {
        metrics.ended.inc({ game, ending: ending ?? '' });
        log.info({ game: id, guild: guildId, name: game, ending, rounds: round }, 'a game ended');
        if (report?.changes.some(({ ticks }) => ticks)) void roles.run();
      },
      unreadable: ({ id, channelId, guildId }) =>
        void attempt('a notice', channel(channelId, guildId).post(unreadableNotice(), nonceFor(id))),
    },
  );
  const app = { ...base, hall, roles };
  const hearing: Hearing = new Hearing(app, shards);
  const client = createClient(app, hearing, connection);
  const localeOf = (id: string) => (hearing.hears(id) ? client.localeOf(id) : undefined);

  let purgedAt = 0;
  async function purgeHourly(): Promise<void> {
    // Only with the whole list of servers in hand, or one that came back while the bot was off would be deleted.
    if (!hearing.connected || clock.now() - purgedAt < PURGE_MS) return;
    await hearing.callRoll();
    await purge(db, shards, clock.now(), log);
    purgedAt = clock.now();
  }
  const jobs = [
    { name: 'load games', everyMs: MINUTE_MS, run: () => hall.sweep() },
    { name: 'recaps', everyMs: MINUTE_MS, run: () => closeWeeks(app, shards, localeOf) },
    { name: 'roles', everyMs: MINUTE_MS, run: () => roles.run() },
    { name: 'database upkeep', everyMs: UPKEEP_MS, run: () => database.tidy() },
    { name: 'purge', everyMs: MINUTE_MS, run: purgeHourly },
    { name: 'disk space', everyMs: DISK_CHECK_MS, run: async () => base.isDiskFull() },
  ];
  let stopJobs = () => {};
  let stopped = false;

  return {
    hall,
    hearing,
    /** Games are loaded before the gateway opens, so that no click finds its game missing. */
    async start(): Promise<void> {
      // A later release may have migrated the database while this process stood by.
      await refuseNewerDatabase(db);
      if (!stopped) await hall.sweep();
      if (stopped) return;
      stopJobs = scheduleJobs(jobs, clock, log);
      await client.login();
      log.info({ shards: shards.ids, of: shards.count }, 'serving');
    },
    reload: () => attempt('reloading games', hall.sweep()),
    canServe: async () => hearing.anyShardUp && (await databaseAnswers(database)),
    async stop(): Promise<void> {
      stopped = true;
      stopJobs();
      await Promise.all([hall.close(), client.logout()]);
    },
  };
}
