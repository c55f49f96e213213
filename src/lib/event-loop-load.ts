import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 250;

/** Gives a function that says what share of its time the process has lately been busy, from 0 to 1. */
export function watchEventLoopLoad(): () => number {
  let sample = performance.eventLoopUtilization();
  let sampledAt = performance.now();
  let busy = 0;
  return () => {
    if (performance.now() - sampledAt > SAMPLE_MS) {
      const next = performance.eventLoopUtilization();
      busy = performance.eventLoopUtilization(next, sample).utilization;
      [sample, sampledAt] = [next, performance.now()];
    }
    return busy;
  };
}
