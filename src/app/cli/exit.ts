import { describeError, SetupError } from '../../lib/errors.js';

const STOP_WITHIN_MS = 4000;

export function exitWith(error: unknown): never {
  const { name, message, stack } = describeError(error);
  console.error(error instanceof SetupError ? error.message : [`${name}: ${message}`, ...stack].join('\n  '));
  process.exit(1);
}

/** Gives the function that adds a step to the shutdown. The steps run from the last added to the first. */
export function stopOnSignal(): (step: () => unknown) => void {
  const steps: (() => unknown)[] = [];
  let stopping = false;
  async function stop(): Promise<void> {
    if (stopping) return;
    stopping = true;
    // Every acknowledged move is stored already, so there is nothing worth waiting longer for.
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    for (const step of steps) await Promise.resolve(step()).catch(() => {});
    process.exit(0);
  }
  process.on('SIGTERM', stop).on('SIGINT', stop);
  return (step) => steps.unshift(step);
}
