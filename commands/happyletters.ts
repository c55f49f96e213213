import { LEVELS } from '../src/games/match/levels.js';
import { described, HOURGLASS_RANGE, slash } from './describe.js';
import { gameCommand } from './game-options.js';

export const happyletters = gameCommand(
  'happy',
  slash('happyletters')
    .addBooleanOption((option) => described(option, 'happyletters.quick'))
    .addIntegerOption((option) =>
      described(option, 'happyletters.hourglass').setMinValue(HOURGLASS_RANGE.least).setMaxValue(HOURGLASS_RANGE.most),
    )
    .addIntegerOption((option) => described(option, 'happyletters.level').setMinValue(1).setMaxValue(LEVELS)),
);
