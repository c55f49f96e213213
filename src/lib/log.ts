import { type DestinationStream, type Logger, pino } from 'pino';
import { describeError } from './errors.js';

export type Log = Pick<Logger, 'info' | 'warn' | 'error'>;

/** Not pino's own stream, which waits for ever at exit if whatever reads the log has died. */
function standardOutput(): DestinationStream {
  return process.stdout.on('error', () => {});
}

/** JSON lines. Callers pass ids and codes, never what a player wrote. */
export function createLog(level: string, destination: DestinationStream = standardOutput()): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
    },
    destination,
  );
}
