import { GatewayDispatchEvents as Event, type GatewayDispatchPayload } from 'discord.js';
import { markRemoved, rollCall } from '../community/guilds.js';
import { type Shards, shardOf } from '../shards.js';
import type { App } from './app.js';

/** Discord asks for a quick reconnection now and then. It replays what was missed, and nobody lost time. */
const BLINK_MS = 2000;

/** Knows which servers can be heard, and stops the clocks of the games in the others. */
export class Hearing {
  private readonly up = new Set<number>();
  private readonly downAt = new Map<number, number>();
  /** The servers that the bot is in, and whether each is available. */
  private readonly guilds = new Map<string, boolean>();

  constructor(
    private readonly app: App,
    private readonly shards: Shards,
  ) {}

  get connected(): boolean {
    return this.shards.ids.every((shard) => this.up.has(shard));
  }

  hears(guildId: string): boolean {
    return this.up.has(this.shardOf(guildId)) && this.guilds.get(guildId) === true;
  }

  dropped(shard: number): void {
    if (!this.up.delete(shard)) return;
    this.app.log.warn({ shard }, 'the gateway dropped');
    this.downAt.set(shard, this.app.clock.now());
    for (const table of this.onShard(shard)) table.pause();
  }

  onEvent({ t, d }: GatewayDispatchPayload, shard: number): void {
    if (t === Event.Ready)
      this.identified(
        shard,
        d.guilds.map(({ id }) => id),
      );
    else if (t === Event.Resumed) this.resumed(shard);
    else if (t === Event.GuildCreate && !d.unavailable) this.arrived(d.id);
    else if (t === Event.GuildDelete) this.went(d.id, !d.unavailable);
  }

  private identified(shard: number, present: string[]): void {
    const { db, clock } = this.app;
    this.up.add(shard);
    for (const id of this.guilds.keys()) if (this.shardOf(id) === shard) this.guilds.delete(id);
    for (const id of present) this.guilds.set(id, false);
    for (const table of this.onShard(shard)) {
      if (this.guilds.has(table.guildId)) table.pause();
      else void table.abandon();
    }
    this.record(rollCall(db, { ids: [shard], count: this.shards.count }, present, clock.now()));
  }

  private resumed(shard: number): void {
    this.up.add(shard);
    const blinked = this.app.clock.now() - (this.downAt.get(shard) ?? 0) < BLINK_MS;
    for (const table of this.onShard(shard).filter(({ guildId }) => this.hears(guildId))) {
      if (blinked && table.caughtUp) table.run();
      else void table.recover();
    }
  }

  private arrived(guildId: string): void {
    if (!this.guilds.has(guildId)) this.record(markRemoved(this.app.db, guildId, null));
    this.guilds.set(guildId, true);
    for (const table of this.inGuild(guildId)) void table.recover();
  }

  /** An outage is not a removal. */
  private went(guildId: string, removed: boolean): void {
    if (removed) {
      this.guilds.delete(guildId);
      this.record(markRemoved(this.app.db, guildId, this.app.clock.now()));
    } else this.guilds.set(guildId, false);
    for (const table of this.inGuild(guildId)) {
      if (removed) void table.abandon();
      else table.pause();
    }
  }

  /** The same as at a new session, for what couldn't be written when it happened. */
  async callRoll(): Promise<void> {
    if (this.connected) await rollCall(this.app.db, this.shards, [...this.guilds.keys()], this.app.clock.now());
  }

  private record(write: Promise<void>): void {
    write.catch((error) => this.app.log.warn({ error }, 'a server’s presence was not recorded'));
  }

  private shardOf(guildId: string): number {
    return shardOf(guildId, this.shards.count);
  }

  private onShard(shard: number) {
    return this.app.hall.all().filter((table) => this.shardOf(table.guildId) === shard);
  }

  private inGuild(guildId: string) {
    return this.app.hall.all().filter((table) => table.guildId === guildId);
  }
}
