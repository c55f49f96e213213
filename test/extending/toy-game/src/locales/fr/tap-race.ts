import type * as en from '../en/tap-race.js';
import { countOf } from './grammar.js';

export const tap: typeof en.tap = {
  tap: 'Taper',
  taps: (count) => countOf(count, 'tape'),
  refusals: { 'twice-running': 'Laisse d’abord taper quelqu’un d’autre.' },
  rules: {
    basics: ['Tape jusqu’au but.'],
    book: ['- Jamais deux fois de suite.'],
    house: ['- Jusqu’à 4 joueurs.'],
    credit: 'Un jouet.',
  },
};

export const tapCommands: typeof en.tapCommands = {
  taprace: 'Jouer à Tap Race',
  'taprace.goal': 'Les tapes pour gagner',
};
