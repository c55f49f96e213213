import { counter, longDate, month } from '../shared/formats.js';

export const countOf = counter('en');

export const grammar = {
  longDate: (time: number) => longDate('en', time),
  month: (time: number) => month('en', time),
};
