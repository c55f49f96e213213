import { bare, type Candidate, type Found, hasBullet, inferKind, isPhrase, wordsIn } from './candidates.js';
import { type EntryKind, fold } from './entries.js';
import { unguardFormulas } from './formulas.js';
import { kindOf, labelOf } from './labels.js';
import { PackProblem } from './problem.js';
import { filled, type Row } from './rows.js';

const MARKED = /^#+ |:$/;
/** Narrow, because "A day of the week" and "Words that rhyme" are themes. */
const NAMES_A_LIST =
  /\bthemes\b|^(?:my|our|mon|ma|notre) (?:\S+ )?(?:pack|liste?)\b|^(?:liste?|pack|exporte?d?|generated)\b/;
const NAMES_WORDS = /\b(?:words|mots|liste?|pack|week|semaine|spelling|dictee|vocabula(?:ry|ire))\b|\d/;
const OPENS_A_THEME = /^(?:an?|une?|some\w*|things?|quelqu\S+|des) /;
/** It takes two answers, so that "E = mc2" stays a theme. */
const WITH_ANSWERS = /^([^=]+?) ?= ?([^=,;|]+[,;|][^=]+)$/;
const MOST_TITLE_ROWS = 3;

const textOf = (row: Row) => filled(row).join(', ');
const nameOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
const mostly = (rows: Row[], test: (text: string) => boolean) =>
  rows.filter((row) => test(textOf(row))).length > rows.length / 2;

/** Whether the first row is a title. In doubt it is not: an entry too many is easier to notice than one missing. */
function opensWithTitle([first, ...rest]: Row[], kind: EntryKind | undefined, fileName: string): boolean {
  const [next] = rest;
  if (!first || !next) return false;
  const text = textOf(first);
  if (MARKED.test(text) || labelOf(text) === 'text') return true;
  if (hasBullet(text) || WITH_ANSWERS.test(text)) return false;
  const sample = rest.slice(0, 50);
  if (sample.length > 1 && sample.every((row) => hasBullet(textOf(row)))) return true;
  const folded = fold(text);
  if (nameOf(text) === nameOf(fileName.replace(/\.\w+$/, '')) && text !== text.toLowerCase()) return true;
  if (!isPhrase(text) || wordsIn(text).filter((word) => !word.includes(' ')).length > 1) return false;

  const setApart = next.line > first.line + 1 && sample.every((row, at) => row.line === next.line + at);
  if (kind === 'word' || (!kind && !mostly(sample, isPhrase))) {
    return setApart || NAMES_WORDS.test(folded) || (!OPENS_A_THEME.test(folded) && text.split(' ').length > 3);
  }
  return !OPENS_A_THEME.test(folded) && (NAMES_A_LIST.test(folded) || (setApart && sample.length > 1));
}

/** "Themes" or "Words" alone on a line. Further down it must stand out, or it is an entry like any other. */
function headingKind(rows: Row[], at: number): EntryKind | undefined {
  const [row, above] = [rows[at], rows[at - 1]];
  if (!row || hasBullet(textOf(row))) return undefined;
  const text = textOf(row);
  const kind = kindOf(bare(text));
  if (!kind || !above || MARKED.test(text)) return kind;
  const underTitle = at < MOST_TITLE_ROWS && rows.slice(0, at).every((title) => isPhrase(textOf(title)));
  const opensBlock = row.line > above.line + 1 && rows[at + 1]?.line === row.line + 1 && text !== text.toLowerCase();
  return underTitle || opensBlock ? kind : undefined;
}

function candidatesOf(rows: Row[], given: EntryKind | undefined): Candidate[] {
  const items = rows.flatMap((row) => {
    const cells = filled(row);
    // A number or a bullet may have a cell to itself.
    const texts = cells.length > 1 ? cells.filter((cell) => /\p{L}/u.test(cell)) : cells;
    return texts.map((text) => ({ line: row.line, text }));
  });
  const shared = items.find((item, at) => item.line === items[at - 1]?.line);
  const columns = shared && rows.length > 1;
  if (columns && (given ? given === 'theme' : mostly(rows, isPhrase)))
    throw new PackProblem('unnamed-columns', shared.line);
  const kind = given ?? inferKind(items);
  return items.flatMap(({ line, text }) => {
    if (kind === 'word') return wordsIn(text).map((word): Candidate => ({ line, text: word, kind }));
    const [, theme = text, answers] = WITH_ANSWERS.exec(text) ?? [];
    return [{ line, text: unguardFormulas(bare(theme)), kind, answers }];
  });
}

/** Reads rows without named columns: a list, or several under "Themes" and "Words". */
export function readList(rows: Row[], kind: EntryKind | undefined, fileName: string): Found {
  const lead: Row[] = [];
  const sections: { kind: EntryKind; heading: Row; rows: Row[] }[] = [];
  rows.forEach((row, at) => {
    const named = headingKind(rows, at);
    if (named) sections.push({ kind: named, heading: row, rows: [] });
    else (sections.at(-1)?.rows ?? lead).push(row);
  });

  const titles = sections.length > 0 && lead.length < MOST_TITLE_ROWS ? lead.splice(0) : [];
  while (titles.length < MOST_TITLE_ROWS && opensWithTitle(lead, kind, fileName)) titles.push(...lead.splice(0, 1));
  return {
    candidates: [{ kind, rows: lead }, ...sections].flatMap((part) => candidatesOf(part.rows, part.kind)),
    skipped: [...titles, ...sections.map((section) => section.heading)],
  };
}
