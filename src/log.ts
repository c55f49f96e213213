import { type DestinationStream, type Logger, pino } from 'pino';
import { describeError } from './errors.js';

export type Log = Pick<Logger, 'info' | 'warn' | 'error'>;

/** JSON lines. Callers pass ids and codes, never what a player wrote. */
export function createLog(level: string, destination?: DestinationStream): Log {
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
