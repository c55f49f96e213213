import type { Language } from '../../games/alphabets/index.js';
import { shorten } from '../../games/common/text.js';
import { maskSlurs } from '../../locales/slurs.js';

/** Shows a person's text as it is: no markdown, link, mention, emoji code or timestamp takes effect. */
export function escapeText(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@:/]|^[-+]|(?<=^\d+)\.|\.(?=\p{L})/gu, '\\$&');
}

/** Masks slurs, since secret answers get past AutoMod. It does not escape markdown. */
export function censor(text: string, language?: Language, length = text.length + 4): string {
  return shorten(maskSlurs(text, language), length);
}
