import { randomUUID } from 'node:crypto';
import { GameStore } from '../community/game-store.js';
import type { Database } from '../db/database.js';
import { refuseNewerDatabase } from '../db/migrations.js';
import { DiscordChannel } from '../discord/channel.js';
import type { Connection } from '../discord/gateway.js';
import { createClient } from '../discord/gateway.js';
import { GatewayMonitor } from '../discord/gateway-monitor.js';
import { JoinedGuilds } from '../discord/joined-guilds.js';
import { NightManager } from '../discord/night-manager.js';
import { RoleSync } from '../discord/role-sync.js';
import type { Services } from '../discord/services.js';
import { apply } from '../games/index.js';
import { watchEventLoopLoad } from '../lib/event-loop-load.js';
import { scheduleJobs } from '../lib/scheduler.js';
import { lexicon } from '../locales/lexicon.js';
import { nonceFor } from '../messages/publisher.js';
import { onDiscordsClock } from '../table/card-context.js';
import type { Table } from '../table/table.js';
import { TableManager } from '../table/table-manager.js';
import { cardsOf } from '../ui/index.js';
import { unreadableNotice } from '../ui/shared/ending.js';
import type { Worker } from './failover.js';
import { databaseAnswers } from './health.js';
import { scheduledJobs } from './jobs.js';

/** Up to this many games, no edit is skipped to save CPU, since they can't be what is using it. */
const FEW_GAMES = 50;

/** The services that outlive a worker. */
export type ProcessServices = Omit<Services, 'tables' | 'nights' | 'roles'>;

/** All that a process runs while it holds its shards: the games, the gateway connection and the scheduled jobs. */
export class ShardWorker implements Worker {
  readonly services: Services;
  readonly monitor: GatewayMonitor;
  private readonly guilds: JoinedGuilds;
  private readonly client: ReturnType<typeof createClient>;
  private readonly eventLoopLoad = watchEventLoopLoad();
  private stopJobs = () => {};
  private stopped = false;
  private readonly guildOf = (id: string) => (this.monitor.isReachable(id) ? this.client.guild(id) : undefined);

  constructor(
    base: ProcessServices,
    private readonly database: Database,
    private readonly connection: Connection,
  ) {
    const { shards } = connection;
    const nights = new NightManager(() => this.services, shards, this.guildOf);
    this.services = { ...base, nights, tables: this.createTables(base), roles: new RoleSync(base, shards) };
    this.guilds = new JoinedGuilds(base, shards);
    this.monitor = new GatewayMonitor(this.services, shards, this.guilds);
    this.client = createClient(this.services, this.monitor, connection);
  }

  /** Games are loaded before the gateway opens, so that no click finds its game missing. */
  async start(): Promise<void> {
    const { services, database, guilds, monitor, client } = this;
    const { shards } = this.connection;
    // A later release may have migrated the database while this process stood by.
    await refuseNewerDatabase(services.db);
    if (!this.stopped) await services.tables.sweep();
    if (!this.stopped) await services.nights.sweep();
    if (this.stopped) return;
    const jobs = scheduledJobs({
      services,
      database,
      shards,
      guilds,
      isConnected: () => monitor.connected,
      guildOf: this.guildOf,
    });
    this.stopJobs = scheduleJobs(jobs, services.clock, services.log);
    await client.login();
    services.log.info({ shards: shards.ids, of: shards.count }, 'serving');
  }

  reload(): Promise<void> {
    return this.services.tables.sweep().catch((error) => this.services.log.warn({ error }, 'reloading games failed'));
  }

  async canServe(): Promise<boolean> {
    return this.monitor.anyShardUp && (await databaseAnswers(this.database));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.stopJobs();
    this.services.nights.close();
    await Promise.all([this.services.tables.close(), this.client.logout()]);
  }

  private createTables({ db, clock, clockOffset, log, draw, hasMessageContent }: ProcessServices): TableManager {
    return new TableManager(
      {
        store: new GameStore(db, randomUUID(), this.connection.shards),
        clock,
        lexicon,
        log,
        draw,
        cardsOf: (context) => onDiscordsClock(context, clockOffset.ms, cardsOf),
        hasMessageContent,
        channel: (id, guildId) => this.channel(id, guildId),
        apply: (match, input, now) => apply(match, input, { now, lexicon }),
      },
      {
        isReachable: (guildId) => this.monitor.isReachable(guildId),
        ended: (table) => this.onGameEnded(table),
        unreadable: ({ id, channelId, guildId }) => {
          const notice = this.channel(channelId, guildId).post(unreadableNotice(), nonceFor(id));
          notice.catch((error) => log.warn({ error }, 'a notice failed'));
        },
      },
    );
  }

  private channel(id: string, guildId: string): DiscordChannel {
    return new DiscordChannel(this.services.api, id, {
      expectEcho: () => this.monitor.expectEcho(guildId),
      eventLoopLoad: () => (this.services.tables.size > FEW_GAMES ? this.eventLoopLoad() : 0),
    });
  }

  private onGameEnded({ id, guildId, match: { game, ending, round, options }, report }: Table): void {
    const { metrics, log, roles, nights } = this.services;
    metrics.ended.inc({ game, ending: String(ending) });
    log.info({ game: id, guild: guildId, name: game, ending, rounds: round }, 'a game ended');
    if (options.night) nights.advance(options.night.id);
    if (report?.changes.some(({ ticks }) => ticks)) void roles.run();
  }
}
