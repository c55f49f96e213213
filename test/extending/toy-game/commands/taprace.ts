import { described, slash } from './describe.js';
import { gameCommand } from './game-options.js';

export const taprace = gameCommand(
  'tap',
  slash('taprace').addIntegerOption((option) => described(option, 'taprace.goal')),
);
