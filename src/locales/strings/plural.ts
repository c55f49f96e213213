import type { Language } from '../../games/alphabets/letters.js';

function counter(language: Language) {
  const rules = new Intl.PluralRules(language);
  return (count: number, one: string, many = `${one}s`) => `${count} ${rules.select(count) === 'one' ? one : many}`;
}

export const countEn = counter('en');
export const countFr = counter('fr');
