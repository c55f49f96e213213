import { GatewayDispatchEvents as Event, type GatewayDispatchPayload } from 'discord.js';
import { markRemoved, recordPresence } from '../community/guilds.js';
import { compareIds } from '../games/common/order.js';
import { type Shards, shardOf } from '../lib/shards.js';
import type { Services } from './services.js';

/** Discord asks for a quick reconnection now and then. It replays what was missed, and nobody lost time. */
const BLINK_MS = 2000;

/** The bot's own messages come back over the gateway at once. */
const ECHO_MS = 5000;
/** By then the library has missed a heartbeat and reconnected, if the connection was really dead. */
const HEARTBEATS_MS = 90_000;

/** Knows which servers can be heard, and stops the clocks of the games in the others. */
export class GatewayMonitor {
  private readonly up = new Set<number>();
  /** The library holds interactions back until every shard has started. */
  private started = false;
  /** For each shard, the events so far and the newest message among them. */
  private readonly traffic = new Map<number, { events: number; newest: string }>();
  /** The shards that seem connected, but on which nothing arrives. */
  private readonly silent = new Map<number, NodeJS.Timeout>();
  private readonly downAt = new Map<number, number>();
  /** The servers that the bot is in, and whether each is available. */
  private readonly guilds = new Map<string, boolean>();

  constructor(
    private readonly services: Services,
    private readonly shards: Shards,
  ) {}

  get connected(): boolean {
    return this.started && this.shards.ids.every((shard) => this.up.has(shard));
  }

  get anyShardUp(): boolean {
    return this.up.size > 0;
  }

  isReachable(guildId: string): boolean {
    return this.started && this.up.has(this.shardOf(guildId)) && this.guilds.get(guildId) === true;
  }

  start(): void {
    this.started = true;
    for (const table of this.services.tables.all()) if (this.isReachable(table.guildId)) void table.recover();
  }

  /**
   * Call before posting, and call what it returns with the message's id. A connection that dies without a word takes
   * the library over a minute to notice, in which rounds would pass with nobody heard.
   */
  expectEcho(guildId: string): (message: string) => void {
    const shard = this.shardOf(guildId);
    const before = this.traffic.get(shard)?.events;
    const check = (message: string) => {
      const { events, newest = '0' } = this.traffic.get(shard) ?? {};
      if (events !== before || compareIds(newest, message) >= 0 || !this.up.has(shard)) return;
      this.dropped(shard);
      this.downAt.delete(shard);
      this.silent.set(shard, setTimeout(() => this.onTraffic(shard), HEARTBEATS_MS).unref());
    };
    return (message) => void setTimeout(check, ECHO_MS, message).unref();
  }

  dropped(shard: number): void {
    clearTimeout(this.silent.get(shard));
    this.silent.delete(shard);
    if (!this.up.delete(shard)) return;
    this.services.log.warn({ shard }, 'the gateway dropped');
    this.downAt.set(shard, this.services.clock.now());
    for (const table of this.onShard(shard)) table.pause();
  }

  onEvent({ t, d }: GatewayDispatchPayload, shard: number): void {
    const { events = 0, newest = '0' } = this.traffic.get(shard) ?? {};
    this.traffic.set(shard, { events: events + 1, newest: t === Event.MessageCreate ? d.id : newest });
    this.onTraffic(shard);
    if (t === Event.Ready)
      this.identified(
        shard,
        d.guilds.map(({ id }) => id),
      );
    else if (t === Event.Resumed) this.resumed(shard);
    else if (t === Event.GuildCreate && !d.unavailable) this.arrived(d.id);
    else if (t === Event.GuildDelete) this.onGuildDelete(d.id, !d.unavailable);
  }

  private onTraffic(shard: number): void {
    clearTimeout(this.silent.get(shard));
    if (this.silent.delete(shard)) this.resumed(shard);
  }

  private identified(shard: number, present: string[]): void {
    const { db, clock } = this.services;
    this.up.add(shard);
    for (const id of this.guilds.keys()) if (this.shardOf(id) === shard) this.guilds.delete(id);
    for (const id of present) this.guilds.set(id, false);
    for (const table of this.onShard(shard)) {
      if (this.guilds.has(table.guildId)) table.pause();
      else void table.abandon();
    }
    this.record(recordPresence(db, { ids: [shard], count: this.shards.count }, present, clock.now()));
  }

  private resumed(shard: number): void {
    this.up.add(shard);
    const blinked = this.services.clock.now() - (this.downAt.get(shard) ?? 0) < BLINK_MS;
    for (const table of this.onShard(shard).filter(({ guildId }) => this.isReachable(guildId))) {
      if (blinked && table.caughtUp) table.run();
      else void table.recover();
    }
  }

  private arrived(guildId: string): void {
    if (!this.guilds.has(guildId)) this.record(markRemoved(this.services.db, guildId, null));
    this.guilds.set(guildId, true);
    if (this.isReachable(guildId)) for (const table of this.inGuild(guildId)) void table.recover();
  }

  /** An outage is not a removal. */
  private onGuildDelete(guildId: string, removed: boolean): void {
    if (removed) {
      this.guilds.delete(guildId);
      this.record(markRemoved(this.services.db, guildId, this.services.clock.now()));
    } else this.guilds.set(guildId, false);
    for (const table of this.inGuild(guildId)) {
      if (removed) void table.abandon();
      else table.pause();
    }
  }

  /** The same as at a new session, for what couldn't be written when it happened. */
  async syncGuilds(): Promise<void> {
    if (this.connected)
      await recordPresence(this.services.db, this.shards, [...this.guilds.keys()], this.services.clock.now());
  }

  private record(write: Promise<void>): void {
    write.catch((error) => this.services.log.warn({ error }, 'a server’s presence was not recorded'));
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
