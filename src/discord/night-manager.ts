import { findNight, nightsOn, type StoredNight } from '../community/nights.js';
import type { Shards } from '../lib/shards.js';
import type { GuildLookup } from './guild-jobs.js';
import { NightRunner } from './night-runner.js';
import type { Services } from './services.js';

/** Holds a runner for every stored game night of this process's shards. */
export class NightManager {
  private readonly runners = new Map<string, NightRunner>();
  private closed = false;

  constructor(
    private readonly services: () => Services,
    private readonly shards: Shards,
    private readonly guildOf: GuildLookup,
  ) {}

  /** Takes up a night that has just been stored. */
  start(stored: StoredNight): void {
    this.add(stored, true);
  }

  /** To call after a change to a stored night. */
  advance(id: string): void {
    void this.runners.get(id)?.advance();
  }

  onMessageDeleted(channelId: string, message: string): void {
    for (const runner of this.runners.values()) if (runner.channelId === channelId) runner.onMessageDeleted(message);
  }

  /** Takes up every stored night that has no runner here. */
  async sweep(): Promise<void> {
    const { db, log } = this.services();
    for (const { id } of await nightsOn(db, this.shards)) {
      if (this.runners.has(id)) continue;
      const stored = await findNight(db, id);
      if (stored) this.add(stored, false);
      else log.warn({ night: id }, 'a stored game night can’t be read');
    }
  }

  close(): void {
    this.closed = true;
    for (const runner of this.runners.values()) runner.close();
  }

  private add(stored: StoredNight, isNew: boolean): void {
    if (this.closed || this.runners.has(stored.id)) return;
    const left = () => {
      this.runners.delete(stored.id);
      // A weekly night has stored the next one. If this fails, the scheduled sweep finds it.
      if (!this.closed) this.sweep().catch(() => {});
    };
    const runner = new NightRunner(stored, isNew, { guildOf: this.guildOf, left }, this.services());
    this.runners.set(stored.id, runner);
    void runner.advance();
  }
}
