export const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}
