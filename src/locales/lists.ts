import { readdirSync, readFileSync } from 'node:fs';
import type { Language } from '../games/alphabets/index.js';
import type { Decks, ThemeEntry } from '../games/match/decks.js';
import { packageFile } from '../lib/files.js';

export interface Lists extends Decks {
  slurs: string[];
  interjections: string[];
  /** Everyday words that the public dictionaries lack. */
  extraWords: string[];
}

const read = (language: Language, ...path: string[]) =>
  readFileSync(packageFile('src', 'locales', language, 'words', ...path), 'utf8').replace(/^#.*$/gm, '');

function entries(text = ''): string[] {
  return text
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** docs/word-lists.md has the format. */
function readTheme(language: Language, file: string): ThemeEntry {
  const [heading = '', obvious] = read(language, 'themes', file).split(/^\[(?:obvious|accepted)\]$/m);
  const field = (name: string) => new RegExp(`^${name}:(.*)$`, 'm').exec(heading)?.[1]?.trim();
  const flags = entries(field('flags'));
  return {
    id: file.replace('.txt', ''),
    text: field('text') ?? '',
    singular: flags.includes('singular'),
    deep: flags.includes('deep'),
    answers: entries(obvious),
  };
}

const loaded = new Map<Language, Lists>();

export function listsOf(language: Language): Lists {
  const lists = loaded.get(language) ?? {
    themes: readdirSync(packageFile('src', 'locales', language, 'words', 'themes'))
      .sort()
      .map((file) => readTheme(language, file)),
    treasures: entries(read(language, 'treasures.txt')),
    junior: entries(read(language, 'junior.txt')),
    slurs: entries(read(language, 'slurs.txt')),
    interjections: entries(read(language, 'interjections.txt')),
    extraWords: entries(read(language, 'extra-words.txt')),
  };
  loaded.set(language, lists);
  return lists;
}
