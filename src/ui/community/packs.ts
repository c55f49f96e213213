import type { Language } from '../../games/alphabets/index.js';
import { tidyText } from '../../games/common/text.js';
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

export const PACK_ACTIONS = ['add', 'remove', 'keep', 'undo', 'theme', 'word'] as const;
export const packId = commandIds<(typeof PACK_ACTIONS)[number]>('pack');

const DIALOG_LENGTH = 4000;

export function contentsOf(entries: PackEntry[], language: Language): string {
  const themes = entries.filter((entry) => entry.kind === 'theme').length;
  return localeOf(language).packs.contents(themes, entries.length - themes);
}

export function problemText({ code, line }: { code: PackProblem; line?: number }, language: Language): string {
  const t = localeOf(language).packs;
  return [line && t.atLine(line), t.problems[code], t.unchanged].filter(Boolean).join(' ');
}

/** Each column and line that an import leaves out, with why. */
export function leftOut(
  { refused, skipped, unread }: PackContents,
  language: Language,
  show: (text: string) => string,
) {
  const t = localeOf(language).packs;
  const rows = [
    ...skipped.map((title) => ({ ...title, why: t.skipped })),
    ...refused.map((entry) => ({ ...entry, why: t.reasons[entry.reason] })),
  ]
    .sort((a, b) => a.line - b.line)
    .map(({ line, text, why }) => t.line(line, show(tidyText(text)), why));
  return [...unread.map(({ column, name }) => t.column(column, show(tidyText(name)))), ...rows];
}

/** After entries are taken out. */
export function whatIsLeft({ name, entries }: Pack, language: Language): string {
  const t = localeOf(language).packs;
  return entries.length > 0 ? t.nowHas(escapeText(name), contentsOf(entries, language)) : t.emptied;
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
    packId('add', name),
    t.dialogTitle,
    { id: 'theme', label: t.themes, description: t.themesHint, length: DIALOG_LENGTH, list: true },
    { id: 'word', label: t.words, description: t.wordsHint, length: DIALOG_LENGTH, list: true },
  );
}

export function removeQuestion({ name, entries }: Pack, language: Language): Body {
  const t = localeOf(language).packs;
  return {
    text: t.removeAsk(escapeText(name), contentsOf(entries, language)),
    rows: [row(button(packId('remove', name), t.remove, 'danger'), button(packId('keep'), t.cancel))],
  };
}
