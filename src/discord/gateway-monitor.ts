import { GatewayDispatchEvents as Event, type GatewayDispatchPayload } from 'discord.js';
import type { Shards } from '../lib/shards.js';
import { shardOf } from '../lib/shards.js';
import { DeadShardDetector } from './dead-shard-detector.js';
import type { JoinedGuilds } from './joined-guilds.js';
import type { Services } from './services.js';

/** Discord asks for a quick reconnection now and then. It replays what was missed, and nobody lost time. */
const BRIEF_DROP_MS = 2000;

/** Pauses the games of a server whose events are not arriving, and resumes them when they are again. */
export class GatewayMonitor {
  private readonly up = new Set<number>();
  private readonly droppedAt = new Map<number, number>();
  /** The library holds interactions back until every shard has started. */
  private started = false;
  private readonly silence = new DeadShardDetector({
    onSilent: (shard) => this.pauseShard(shard),
    onAlive: (shard) => this.onResumed(shard),
  });

  constructor(
    private readonly services: Pick<Services, 'tables' | 'clock' | 'log'>,
    private readonly shards: Shards,
    private readonly guilds: JoinedGuilds,
  ) {}

  get connected(): boolean {
    return this.started && this.shards.ids.every((shard) => this.up.has(shard));
  }

  get anyShardUp(): boolean {
    return this.up.size > 0;
  }

  isReachable(guildId: string): boolean {
    return this.started && this.up.has(this.shardOf(guildId)) && this.guilds.isAvailable(guildId);
  }

  expectEcho(guildId: string): (message: string) => void {
    return this.silence.expectEcho(this.shardOf(guildId));
  }

  onClientReady(): void {
    this.started = true;
    for (const table of this.services.tables.all()) if (this.isReachable(table.guildId)) void table.recover();
  }

  onDropped(shard: number): void {
    this.silence.forget(shard);
    if (this.pauseShard(shard)) this.droppedAt.set(shard, this.services.clock.now());
  }

  onEvent(event: GatewayDispatchPayload, shard: number): void {
    this.silence.onTraffic(event, shard);
    const { t, d } = event;
    if (t === Event.Ready) this.onReady(shard, d.guilds);
    else if (t === Event.Resumed) this.onResumed(shard);
    else if (t === Event.GuildCreate && !d.unavailable) this.onGuildCreate(d.id);
    else if (t === Event.GuildDelete) this.onGuildDelete(d.id, d.unavailable);
  }

  /** False if it was down already. */
  private pauseShard(shard: number): boolean {
    if (!this.up.delete(shard)) return false;
    this.droppedAt.delete(shard);
    this.services.log.warn({ shard }, 'the gateway dropped');
    for (const table of this.onShard(shard)) table.pause();
    return true;
  }

  private onReady(shard: number, present: { id: string }[]): void {
    this.up.add(shard);
    this.guilds.onReady(
      shard,
      present.map(({ id }) => id),
    );
    for (const table of this.onShard(shard)) {
      if (this.guilds.has(table.guildId)) table.pause();
      else void table.abandon();
    }
  }

  private onResumed(shard: number): void {
    this.up.add(shard);
    const brief = this.services.clock.now() - (this.droppedAt.get(shard) ?? 0) < BRIEF_DROP_MS;
    for (const table of this.onShard(shard).filter(({ guildId }) => this.isReachable(guildId))) {
      if (brief && table.caughtUp) table.run();
      else void table.recover();
    }
  }

  private onGuildCreate(guildId: string): void {
    this.guilds.onGuildCreate(guildId);
    if (this.isReachable(guildId)) for (const table of this.inGuild(guildId)) void table.recover();
  }

  private onGuildDelete(guildId: string, outage: boolean | undefined): void {
    if (outage) {
      this.guilds.onOutage(guildId);
      for (const table of this.inGuild(guildId)) table.pause();
    } else {
      this.guilds.onRemoved(guildId);
      for (const table of this.inGuild(guildId)) void table.abandon();
    }
  }

  private shardOf(guildId: string): number {
    return shardOf(guildId, this.shards.count);
  }

  private onShard(shard: number) {
    return this.services.tables.all().filter((table) => this.shardOf(table.guildId) === shard);
  }

  private inGuild(guildId: string) {
    return this.services.tables.all().filter((table) => table.guildId === guildId);
  }
}
