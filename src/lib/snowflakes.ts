import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;

/** An id like Discord's for a given time, so that it sorts among a channel's messages. */
export function snowflakeAt(time: number): string {
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(randomInt(2 ** 22)));
}
