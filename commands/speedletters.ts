import { described, INPUT_CHOICES, slash } from './describe.js';
import { gameCommand } from './game-options.js';

export const speedletters = gameCommand(
  'speed',
  slash(
    'speedletters',
    'Play Speed Letters: race to drop the letters of a hidden word',
    'Jouer à Speed Letters : pose au plus vite les lettres d’un mot caché',
  )
    .addBooleanOption((option) =>
      described(option, 'junior', 'Shorter, easier words', 'Des mots plus courts et plus faciles'),
    )
    .addStringOption((option) =>
      described(option, 'input', 'How letters are dropped', 'Comment poser les lettres').addChoices(INPUT_CHOICES),
    )
    .addBooleanOption((option) =>
      described(option, 'hide', 'Hide the word even with two players', 'Cacher le mot même à deux'),
    )
    .addBooleanOption((option) =>
      described(
        option,
        'strict',
        'No photo finish: one too many is always a malus',
        'Pas de photo-finish : une lettre en trop est toujours un malus',
      ),
    ),
);
