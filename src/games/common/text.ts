/** One line, without what could reorder, hide or break the text around it, or what a database refuses. */
export function tidyText(text: string): string {
  return text
    .replace(/[\t\n\v\f\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .normalize('NFC')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** At most `length` UTF-16 units, never ending in half an emoji. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

const NAME_LENGTH = 32;

export function tidyName(name: string): string {
  return shorten(tidyText(name), NAME_LENGTH) || '?';
}
