import type * as en from '../en/rules.js';

export const rules: typeof en.rules = {
  sections: { basics: 'Comment jouer', book: '📖 D’après la règle du jeu', house: '🏠 Nos règles maison' },
  previous: 'Précédent',
  next: 'Suivant',
};
