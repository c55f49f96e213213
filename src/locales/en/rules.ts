export const rules = {
  tabs: { basics: 'How to play', details: 'Fine print' },
  book: '📖 From the rulebook',
  house: '🏠 Our house rules',
};
