import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { codeOf, SetupError } from '../../lib/errors.js';
import { PACKS } from '../../locales/strings/packs.js';
import { type EntryKind, MAX_PACK_BYTES } from '../../pack-files/entries.js';
import { readPack } from '../../pack-files/read-file.js';
import { contentsOf, leftOut, problemText } from '../../ui/community/packs.js';

function load(file: string): Buffer | null {
  try {
    return statSync(file).size > MAX_PACK_BYTES ? null : readFileSync(file);
  } catch (error) {
    throw new SetupError(`${file} can't be read (${codeOf(error)}): check its name.`);
  }
}

/** Prints what /pack add would take and refuse. True if it would take anything. */
export function packCheck(file: string, kind: EntryKind | undefined): boolean {
  const bytes = load(file);
  if (!bytes) throw new SetupError(problemText({ code: 'too-large' }, 'en'));
  const read = readPack(bytes, { kind, fileName: basename(file) });
  if (!read.ok) throw new SetupError(problemText(read.problem, 'en'));
  console.log(`Would take ${contentsOf(read.entries, 'en')}.`);
  for (const entry of read.entries) {
    console.log(
      `  ${entry.kind.padEnd(6)}${entry.text}${entry.kind === 'theme' && entry.singular ? ' (singular)' : ''}`,
    );
  }
  const lines = leftOut(read, 'en', String);
  if (lines.length > 0) console.log([PACKS.en.leftOut, ...lines].join('\n  '));
  if (read.duplicates > 0) console.log(PACKS.en.duplicates(read.duplicates));
  return read.entries.length > 0;
}
