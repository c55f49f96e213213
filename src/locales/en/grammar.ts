import { counter, dateAndTime, longDate, month } from '../shared/formats.js';

export const countOf = counter('en');

export const grammar = {
  longDate: (time: number) => longDate('en', time),
  month: (time: number) => month('en', time),
  dateAndTime: (time: number, zone: string) => dateAndTime('en', time, zone),
  /** Reads times as people write them. It is loaded when first needed. */
  timeParser: async () => (await import('chrono-node/en')).casual,
};
