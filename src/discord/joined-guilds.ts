import { markRemoved, recordJoinedGuilds } from '../community/guilds.js';
import type { Shards } from '../lib/shards.js';
import { shardOf } from '../lib/shards.js';
import type { Services } from './services.js';

/** Knows which servers the bot is in, and records removals, since a server's data is deleted 30 days after one. */
export class JoinedGuilds {
  /** Whether each is available. One in an outage is not, and has not removed the bot. */
  private readonly guilds = new Map<string, boolean>();

  constructor(
    private readonly services: Pick<Services, 'db' | 'clock' | 'log'>,
    private readonly shards: Shards,
  ) {}

  has(guildId: string): boolean {
    return this.guilds.has(guildId);
  }

  isAvailable(guildId: string): boolean {
    return this.guilds.get(guildId) === true;
  }

  /** A new session lists its shard's servers, which then become available one by one. */
  onReady(shard: number, present: string[]): void {
    const { db, clock } = this.services;
    const { count } = this.shards;
    for (const id of this.guilds.keys()) if (shardOf(id, count) === shard) this.guilds.delete(id);
    for (const id of present) this.guilds.set(id, false);
    this.record(recordJoinedGuilds(db, { ids: [shard], count }, present, clock.now()));
  }

  onGuildCreate(guildId: string): void {
    if (!this.guilds.has(guildId)) this.record(markRemoved(this.services.db, guildId, null));
    this.guilds.set(guildId, true);
  }

  onOutage(guildId: string): void {
    this.guilds.set(guildId, false);
  }

  onRemoved(guildId: string): void {
    this.guilds.delete(guildId);
    this.record(markRemoved(this.services.db, guildId, this.services.clock.now()));
  }

  /** Writes the whole list again, for what couldn't be written when it happened. Every shard must be connected. */
  syncGuilds(): Promise<void> {
    return recordJoinedGuilds(this.services.db, this.shards, [...this.guilds.keys()], this.services.clock.now());
  }

  private record(write: Promise<void>): void {
    write.catch((error) => this.services.log.warn({ error }, 'a server’s presence was not recorded'));
  }
}
