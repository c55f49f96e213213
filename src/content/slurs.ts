import { type Language, lettersOf } from '../games/letters.js';
import { listsOf } from './lists.js';

const folded = new Map<Language, Set<string>>();
const MASK = '▒▒▒▒';

/** Masks whole words only, since a slur can sit inside an innocent word. */
export function maskSlurs(text: string, language: Language): string {
  const slurs = folded.get(language) ?? new Set(listsOf(language).slurs.map(lettersOf));
  folded.set(language, slurs);
  const mask = (word: string) => (slurs.has(lettersOf(word)) ? MASK : word);
  // The whole text and each run between spaces too, which catches a slur spelled out with dots or spaces.
  return mask(text)
    .replace(/\S+/gu, mask)
    .replace(/[\p{L}\p{M}]+/gu, mask);
}
