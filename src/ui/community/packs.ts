import type { Language } from '../../games/alphabets/index.js';
import { shorten, tidyText } from '../../games/common/text.js';
import type { Pack, PackEntry } from '../../games/match/decks.js';
import type { Locale } from '../../locales/en/index.js';
import { localeOf } from '../../locales/index.js';
import type { Body, Modal } from '../../messages/payloads.js';
import type { PackContents } from '../../pack-files/read-file.js';
import { COLORS } from '../shared/colors.js';
import { button, modal, row } from '../shared/components.js';
import { commandIds } from '../shared/custom-ids.js';
import { dotted, headline, lines, small } from '../shared/markdown.js';
import { escapeText } from '../shared/user-text.js';

export type PackProblem = keyof Locale['packs']['problems'];

export const PACK_ACTIONS = ['add', 'remove', 'keep'] as const;
const id = commandIds<(typeof PACK_ACTIONS)[number]>('pack');

const LISTED = 15;
const DIALOG_LENGTH = 4000;

export function contentsOf(entries: PackEntry[], language: Language): string {
  const themes = entries.filter((entry) => entry.kind === 'theme').length;
  return localeOf(language).packs.contents(themes, entries.length - themes);
}

export function problemText({ code, line }: { code: PackProblem; line?: number }, language: Language): string {
  const t = localeOf(language).packs;
  return [line && t.atLine(line), t.problems[code], t.unchanged].filter(Boolean).join(' ');
}

/** Each line that an import leaves out, with why. */
export function leftOut({ refused, skipped }: PackContents, language: Language, show: (text: string) => string) {
  const t = localeOf(language).packs;
  return [
    ...skipped.map((title) => ({ ...title, why: t.skipped })),
    ...refused.map((entry) => ({ ...entry, why: t.reasons[entry.reason] })),
  ]
    .sort((a, b) => a.line - b.line)
    .map(({ line, text, why }) => t.line(line, show(tidyText(text)), why));
}

export function importReport(
  read: PackContents,
  stored: { pack: Pack; added: number } | null,
  language: Language,
): Body {
  const t = localeOf(language).packs;
  const listed = leftOut(read, language, (text) => escapeText(shorten(text, 40)));
  const duplicates = read.duplicates + (stored ? read.entries.length - stored.added : 0);
  const more = listed.length - LISTED;
  const description = lines(
    stored
      ? t.added(stored.added, escapeText(stored.pack.name), contentsOf(stored.pack.entries, language))
      : t.nothingPlayable,
    duplicates > 0 && t.duplicates(duplicates),
    listed.length > 0 && lines('', `**${t.leftOut}**`, ...listed.slice(0, LISTED), more > 0 && t.more(more)),
    stored && `\n-# ${t.use}`,
  );
  const upload =
    more > 0 ? { name: 'left-out.txt', data: Buffer.from(lines(...leftOut(read, language, String))) } : undefined;
  return { color: COLORS.plain, text: description, upload };
}

export function packList(packs: { name: string; themes: number; words: number }[], language: Language): Body {
  const t = localeOf(language).packs;
  if (packs.length === 0) return { text: t.none };
  const listed = packs.map(({ name, themes, words }) =>
    dotted(`📦 **${escapeText(name)}**`, t.contents(themes, words)),
  );
  return { color: COLORS.plain, text: lines(headline(t.listTitle), ...listed, small(t.use)) };
}

export function packModal(name: string, language: Language): Modal {
  const t = localeOf(language).packs;
  return modal(
    id('add', name),
    t.dialogTitle,
    { id: 'theme', label: t.themes, description: t.themesHint, length: DIALOG_LENGTH, list: true },
    { id: 'word', label: t.words, description: t.wordsHint, length: DIALOG_LENGTH, list: true },
  );
}

export function removeQuestion({ name, entries }: Pack, language: Language): Body {
  const t = localeOf(language).packs;
  return {
    text: t.removeAsk(escapeText(name), contentsOf(entries, language)),
    rows: [row(button(id('remove', name), t.remove, 'danger'), button(id('keep'), t.cancel))],
  };
}
