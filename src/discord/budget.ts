/** A little over a second, since requests don't all take as long to reach Discord. */
const WINDOW_MS = 1050;
const LOAD_SAMPLE_MS = 250;

/**
 * This process's share of Discord's global limit. The library would queue every request alike; here what moves a
 * game on waits its turn, and the rest goes only if there is room. It runs on real time, as Discord's limit does.
 */
export class Budget {
  private readonly sentAt: number[] = [];
  private readonly waiting: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private loop = { sample: performance.eventLoopUtilization(), at: performance.now(), busy: 0 };

  constructor(private readonly perSecond: number) {}

  /** How long a request made now would wait. */
  get backlogMs(): number {
    return (this.waiting.length / this.perSecond) * WINDOW_MS;
  }

  /** Whether nobody is waiting, and less than this share is in use, of the limit and of the process's time. */
  hasRoom(share: number): boolean {
    return this.waiting.length === 0 && this.used() < this.perSecond * share && this.busy() < share;
  }

  take(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.serve();
    });
  }

  private busy(): number {
    const { sample, at } = this.loop;
    if (performance.now() - at > LOAD_SAMPLE_MS) {
      const next = performance.eventLoopUtilization();
      this.loop = {
        sample: next,
        at: performance.now(),
        busy: performance.eventLoopUtilization(next, sample).utilization,
      };
    }
    return this.loop.busy;
  }

  private used(): number {
    const expired = performance.now() - WINDOW_MS;
    while ((this.sentAt[0] ?? Number.POSITIVE_INFINITY) <= expired) this.sentAt.shift();
    return this.sentAt.length;
  }

  private serve(): void {
    clearTimeout(this.timer);
    while (this.waiting.length > 0 && this.used() < this.perSecond) {
      this.sentAt.push(performance.now());
      this.waiting.shift()?.();
    }
    const [oldest = 0] = this.sentAt;
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.serve(), oldest + WINDOW_MS - performance.now());
  }
}
