/** The shards that this process serves, out of how many. */
export interface Shards {
  ids: number[];
  count: number;
}

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}
