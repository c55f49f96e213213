import type * as en from '../en/rules.js';

export const rules: typeof en.rules = {
  sections: { basics: 'Cómo se juega', book: '📖 Del reglamento', house: '🏠 Reglas de la casa' },
  previous: 'Anterior',
  next: 'Siguiente',
};
