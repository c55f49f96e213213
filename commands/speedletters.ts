import { described, INPUT_CHOICES, slash } from './describe.js';
import { gameCommand } from './game-options.js';

export const speedletters = gameCommand(
  'speed',
  slash('speedletters')
    .addBooleanOption((option) => described(option, 'speedletters.junior'))
    .addStringOption((option) => described(option, 'speedletters.input').addChoices(INPUT_CHOICES))
    .addBooleanOption((option) => described(option, 'speedletters.hide'))
    .addBooleanOption((option) => described(option, 'speedletters.strict')),
);
