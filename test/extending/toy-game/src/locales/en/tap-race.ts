import { countOf } from './grammar.js';

export const tap = {
  tap: 'Tap',
  taps: (count: number) => countOf(count, 'tap'),
  refusals: { 'twice-running': 'Let someone else tap first.' },
  rules: {
    basics: ['Tap your way to the goal.'],
    book: ['- Never twice running.'],
    house: ['- Up to 4 play.'],
    credit: 'A toy.',
  },
};

export const tapCommands = { taprace: 'Play Tap Race', 'taprace.goal': 'The taps that win' };
