export const rules = {
  sections: { basics: 'How to play', book: '📖 From the rulebook', house: '🏠 Our house rules' },
  previous: 'Previous',
  next: 'Next',
};
