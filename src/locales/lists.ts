import { readFileSync } from 'node:fs';
import type { Language } from '../games/alphabets/letters.js';
import { packageFile } from '../lib/files.js';

export interface ThemeEntry {
  /** Stored in games and never reused for another theme. */
  id: string;
  text: string;
  /** Asks for one thing, so plurals don't stand (HL12). */
  singular: boolean;
  /** Has at least 150 known answers, or all there are. */
  deep: boolean;
  /** Model-written, the most obvious first. A capital marks a proper noun. */
  answers: string[];
}

export interface Lists {
  themes: ThemeEntry[];
  treasures: string[];
  junior: string[];
  slurs: string[];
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
    extraWords: entries(read(language, 'extra-words')),
  };
  loaded.set(language, lists);
  return lists;
}
