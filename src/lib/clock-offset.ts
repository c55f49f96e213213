import type { Clock } from './clock.js';

const WINDOW_MS = 60_000;
/** Less than this is an event's journey, and wouldn't show in a countdown. */
const NEGLIGIBLE_MS = 1000;

/**
 * How far Discord's clock is ahead of ours, from the times in its ids. A late event makes that look smaller than it
 * is, so the largest reading wins. Only two windows are kept, so that a host whose clock is put right is followed.
 */
export class ClockOffset {
  private previous = Number.NEGATIVE_INFINITY;
  private current = Number.NEGATIVE_INFINITY;
  private windowEndsAt = 0;

  constructor(private readonly clock: Clock) {}

  get ms(): number {
    const offset = Math.max(this.previous, this.current);
    return Number.isFinite(offset) && Math.abs(offset) >= NEGLIGIBLE_MS ? offset : 0;
  }

  /** An event has just arrived that Discord made at `createdAt`. */
  note(createdAt: number): void {
    const now = this.clock.now();
    if (now >= this.windowEndsAt) {
      this.previous = this.current;
      this.current = Number.NEGATIVE_INFINITY;
      this.windowEndsAt = now + WINDOW_MS;
    }
    this.current = Math.max(this.current, createdAt - now);
  }
}
