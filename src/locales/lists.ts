import { readFileSync } from 'node:fs';
import type { Language } from '../games/alphabets/index.js';
import type { Decks, ThemeEntry } from '../games/match/decks.js';
import { packageFile } from '../lib/files.js';

export interface Lists extends Decks {
  slurs: string[];
  interjections: string[];
  /** Everyday words that the public dictionaries lack. */
  extraWords: string[];
}

function read(language: Language, name: string): string {
  return readFileSync(packageFile('src', 'locales', language, 'words', `${name}.txt`), 'utf8').replace(
    /^#(?!#).*$/gm,
    '',
  );
}

function entries(text: string): string[] {
  return text
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** A block is `id | text | flags` on one line, then its answers. */
function parseTheme(block: string): ThemeEntry {
  const [heading = '', ...body] = block.split('\n');
  const [id = '', text = '', ...flags] = heading.split('|').map((part) => part.trim());
  return {
    id,
    text,
    singular: flags.includes('singular'),
    deep: flags.includes('deep'),
    answers: entries(body.join('\n')),
  };
}

const loaded = new Map<Language, Lists>();

export function listsOf(language: Language): Lists {
  const lists = loaded.get(language) ?? {
    themes: read(language, 'themes').split(/^## /m).slice(1).map(parseTheme),
    treasures: entries(read(language, 'treasures')),
    junior: entries(read(language, 'junior')),
    slurs: entries(read(language, 'slurs')),
    interjections: entries(read(language, 'interjections')),
    extraWords: entries(read(language, 'extra-words')),
  };
  loaded.set(language, lists);
  return lists;
}
