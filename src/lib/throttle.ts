import type { Clock } from './clock.js';

const SWEEP_FROM = 5000;

/** Lets each key through `burst` times at once, and then once every `everyMs`. */
export class Throttle {
  /** When each key's allowance is whole again. */
  private readonly wholeAt = new Map<string, number>();
  private sweepAt = SWEEP_FROM;

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly everyMs: number,
  ) {}

  allows(key: string): boolean {
    const now = this.clock.now();
    const wholeAt = Math.max(now, this.wholeAt.get(key) ?? 0) + this.everyMs;
    if (wholeAt - now > this.burst * this.everyMs) return false;
    this.wholeAt.set(key, wholeAt);
    if (this.wholeAt.size > this.sweepAt) this.sweep(now);
    return true;
  }

  private sweep(now: number): void {
    for (const [key, wholeAt] of this.wholeAt) if (wholeAt <= now) this.wholeAt.delete(key);
    this.sweepAt = Math.max(SWEEP_FROM, 2 * this.wholeAt.size);
  }
}
