import type { Page } from '../../community/leaderboard.js';
import type { LearnedWord, WordStatus } from '../../community/learned-words.js';
import type { Language } from '../../games/alphabets/index.js';
import { shorten } from '../../games/common/text.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { COLORS } from '../shared/colors.js';
import { button, menu, row } from '../shared/components.js';
import { commandIds } from '../shared/custom-ids.js';
import { dotted, headline, lines } from '../shared/markdown.js';
import { escapeText } from '../shared/user-text.js';

export const WORDS_ACTIONS = ['accept', 'remove', 'page'] as const;
const id = commandIds<(typeof WORDS_ACTIONS)[number]>('words');

/** A page of the words that wait or are accepted, with menus to deal with them. `news` says what the last pick did. */
export function wordsCard(
  { rows, page, more }: Omit<Page<LearnedWord>, 'own'>,
  status: WordStatus,
  language: Language,
  news?: string,
): Body {
  const { learnedWords: t, leaderboards } = localeOf(language);
  const listed = rows.map(({ word, themeText }) => dotted(`**${escapeText(word)}**`, escapeText(themeText)));
  const description = lines(news && `${news}\n`, rows.length > 0 ? lines(...listed, t.hint) : t.empty[status]);
  const options = rows.map((entry) => ({
    label: entry.word,
    description: shorten(entry.themeText, 100),
    value: entry.id,
  }));
  const turns = row(
    button(id('page', status, page - 1), leaderboards.previous, 'plain', page === 0),
    button(id('page', status, page + 1), leaderboards.next, 'plain', !more),
  );
  const controls = [
    ...(status === 'waiting' ? menu(id('accept', status, page), t.accept, options) : []),
    ...menu(id('remove', status, page), status === 'waiting' ? t.reject : t.remove, options),
    ...(page > 0 || more ? [turns] : []),
  ];
  return { color: COLORS.plain, text: lines(headline(t.titles[status]), description), rows: controls };
}
