import { LEVELS } from '../src/games/match/levels.js';
import { described, HOURGLASS_RANGE, slash } from './describe.js';
import { gameCommand } from './game-options.js';

export const happyletters = gameCommand(
  'happy',
  slash(
    'happyletters',
    'Play Happy Letters: find words on a theme that cover your grid',
    'Jouer à Happy Letters : trouve des mots du thème qui couvrent ta grille',
  )
    .addBooleanOption((option) => described(option, 'quick', 'One grid instead of two', 'Une grille au lieu de deux'))
    .addIntegerOption((option) =>
      described(
        option,
        'hourglass',
        'Seconds left once the hourglass is turned',
        'Secondes restantes une fois le sablier retourné',
      )
        .setMinValue(HOURGLASS_RANGE.least)
        .setMaxValue(HOURGLASS_RANGE.most),
    )
    .addIntegerOption((option) =>
      described(option, 'level', 'One level for everyone, instead of their own', 'Un même niveau pour tout le monde')
        .setMinValue(1)
        .setMaxValue(LEVELS),
    ),
);
