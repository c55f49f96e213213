import type { Clock } from './clock.js';
import type { Log } from './log.js';

export interface Job {
  name: string;
  everyMs: number;
  run(): Promise<unknown>;
}

/** Repeats each job on its own timer, so that one that fails or hangs delays no other. Returns what stops them. */
export function scheduleJobs(jobs: Job[], clock: Clock, log: Log): () => void {
  const timers = new Map<Job, () => void>();
  let stopped = false;

  function schedule(job: Job): void {
    if (stopped) return;
    const cancel = clock.after(job.everyMs, async () => {
      try {
        await job.run();
      } catch (error) {
        log.warn({ error, job: job.name }, 'a scheduled job failed');
      }
      schedule(job);
    });
    timers.set(job, cancel);
  }

  for (const job of jobs) schedule(job);
  return () => {
    stopped = true;
    for (const cancel of timers.values()) cancel();
  };
}
