/** The bot's only source of time, so that tests can skip ahead. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs `task` once after `ms`. Returns the function that cancels it. */
  after(ms: number, task: () => void): () => void;
}

/** How fast the time runs while the host's clock is behind it. An hour's step is made up in 20 hours. */
const CATCH_UP_RATE = 0.95;

/** The host's time, except that it never steps back, which would stall every deadline and flood limit. */
export function steadyTime(hostTime: () => number, uptime: () => number): () => number {
  let time = hostTime();
  let readAt = uptime();
  return () => {
    const elapsed = uptime() - readAt;
    readAt += elapsed;
    time = Math.max(hostTime(), time + elapsed * CATCH_UP_RATE);
    return Math.floor(time);
  };
}

export const systemClock: Clock = {
  now: steadyTime(
    () => Date.now(),
    () => performance.now(),
  ),
  after(ms, task) {
    const timer = setTimeout(task, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

/** What `work` gives, or undefined if it takes longer than `ms`. The work itself goes on. */
export function within<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
