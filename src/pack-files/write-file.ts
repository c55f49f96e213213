import type { PackEntry } from '../games/match/decks.js';
import { tidy } from './entries.js';
import { guardFormulas } from './formulas.js';

function cell(text: string): string {
  const safe = guardFormulas(tidy(text));
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The byte order mark tells Excel that this is UTF-8. There is no `sep=` line, since Excel then ignores the mark. */
export function writePack(entries: readonly PackEntry[]): Buffer {
  const rows = entries.map((entry) => {
    const singular = entry.kind === 'word' ? '' : entry.singular ? 'yes' : 'no';
    return `${entry.kind},${cell(entry.text)},${singular}\r\n`;
  });
  return Buffer.from(`\uFEFFtype,text,singular\r\n${rows.join('')}`);
}
