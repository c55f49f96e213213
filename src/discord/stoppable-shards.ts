import { type ClientOptions, SimpleShardingStrategy } from 'discord.js';
import type { WebSocket } from 'ws';

type BuildStrategy = NonNullable<NonNullable<ClientOptions['ws']>['buildStrategy']>;

/** The library's private fields that `stop` needs. */
interface Internals {
  shards: Map<number, { connection: WebSocket | null }>;
}

/**
 * `client.destroy()` stops only the shards that are connected. One that is reconnecting goes on by itself and logs in
 * again later, and a handshake that then fails has no listener and ends the process.
 */
export class StoppableShards {
  private strategy: SimpleShardingStrategy | undefined;
  private stopped = false;

  buildStrategy: BuildStrategy = (manager) => {
    const { retrieveSessionInfo } = manager.options;
    // Every attempt to connect starts by awaiting this, so a promise that never settles ends them.
    manager.options.retrieveSessionInfo = (shard) =>
      this.stopped ? new Promise(() => {}) : retrieveSessionInfo(shard);
    this.strategy = new SimpleShardingStrategy(manager);
    return this.strategy;
  };

  stop(): void {
    this.stopped = true;
    const shards = (this.strategy as Internals | undefined)?.shards.values() ?? [];
    for (const { connection } of shards) {
      connection?.on('error', () => {});
      if (connection?.readyState === connection?.CONNECTING) connection?.terminate();
    }
  }
}
