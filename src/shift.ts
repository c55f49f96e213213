import { randomUUID } from 'node:crypto';
import type { Clock } from './clock.js';
import { GameStore } from './community/game-store.js';
import { purge } from './community/guilds.js';
import { lexicon } from './content/lexicon.js';
import type { Database } from './db/database.js';
import type { App } from './discord/app.js';
import { DiscordChannel } from './discord/channel.js';
import { type Connection, createClient } from './discord/gateway.js';
import { Hearing } from './discord/hearing.js';
import { closeWeeks } from './discord/recap.js';
import { crownMasters } from './discord/roles.js';
import { SetupError } from './errors.js';
import { apply } from './games/index.js';
import { watchStrain } from './strain.js';
import { Hall } from './table/hall.js';
import { nonceFor } from './table/publisher.js';
import { unreadableNotice } from './views/ending.js';
import { present } from './views/present.js';

/** With no more than this, a busy spell is not the games' doing, and dropping their ticks wouldn't end it. */
const FEW_GAMES = 50;
const MINUTE_MS = 60_000;
const PURGE_MS = 60 * MINUTE_MS;

function repeat(clock: Clock, everyMs: number, job: () => Promise<unknown>): () => void {
  let stopped = false;
  let cancel = () => {};
  const run = async () => {
    await job();
    if (!stopped) cancel = clock.after(everyMs, run);
  };
  cancel = clock.after(everyMs, run);
  return () => {
    stopped = true;
    cancel();
  };
}

export type Shift = ReturnType<typeof createShift>;

/** All that a process does while it holds its shards: the games, the gateway and the scheduled jobs. */
export function createShift(base: Omit<App, 'hall'>, database: Database, connection: Connection) {
  const { db, api, clock, log, metrics, draw, typing } = base;
  const { shards } = connection;
  const busy = watchStrain();
  const strain = (): number => (hall.size > FEW_GAMES ? busy() : 0);
  const channel = (id: string, guildId: string) =>
    new DiscordChannel(api, id, { expectEcho: () => hearing.expectEcho(guildId), strain });
  const store = new GameStore(db, randomUUID(), shards);
  const attempt = (what: string, work: Promise<unknown>) =>
    work.catch((error) => log.warn({ error }, `${what} failed`));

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
        void attempt('a role', crownMasters(app, guildId, report));
      },
      unreadable: ({ id, channelId, guildId }) =>
        void attempt('a notice', channel(channelId, guildId).post(unreadableNotice(), nonceFor(id))),
    },
  );
  const app = { ...base, hall };
  const hearing: Hearing = new Hearing(app, shards);
  const client = createClient(app, hearing, connection);
  const localeOf = (id: string) => (hearing.hears(id) ? client.guilds.cache.get(id)?.preferredLocale : undefined);

  let purgedAt = 0;
  async function chores(): Promise<void> {
    await hall.sweep();
    await closeWeeks(app, shards, localeOf);
    await database.tidy();
    // Only with the whole list of servers in hand, or one that came back while the bot was off would be deleted.
    if (!hearing.connected || clock.now() - purgedAt < PURGE_MS) return;
    await hearing.callRoll();
    await purge(db, shards, clock.now());
    purgedAt = clock.now();
  }
  const stopChores = repeat(clock, MINUTE_MS, () => attempt('a scheduled job', chores()));

  return {
    hall,
    hearing,
    /** Games are loaded before the gateway opens, so that no click finds its game missing. */
    async begin(): Promise<void> {
      await hall.sweep();
      await client.login(connection.token).catch((error) => {
        log.warn({ error }, 'logging in failed');
        throw new SetupError('Discord’s gateway can’t be reached: check the network, then run `letters-bot doctor`.');
      });
    },
    async end(): Promise<void> {
      stopChores();
      client.removeAllListeners().on('error', () => {});
      await Promise.all([hall.close(), client.destroy()]);
    },
  };
}
