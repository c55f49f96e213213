import type * as en from '../en/rules.js';

export const rules: typeof en.rules = {
  tabs: { basics: 'Comment jouer', details: 'Dans le détail' },
  book: '📖 D’après la règle du jeu',
  house: '🏠 Nos règles maison',
};
