import type { Language } from '../../games/alphabets/index.js';
import type { Game } from '../../games/index.js';
import { GAMES } from '../../games/index.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { uiOf } from '../index.js';
import { button, row } from '../shared/components.js';
import { dotted, headline, lines, small } from '../shared/markdown.js';

type Page = 'basics' | 'details';

const pageId = (game: Game, page: Page) => `rules:${game}:${page}`;

export function rulesPage(game: Game, page: Page, language: Language): Body {
  const t = localeOf(language).rules;
  const ui = uiOf(game);
  const { basics, book, house, credit } = ui.texts(language).rules;
  const details = [`**${t.book}**`, ...book, '', `**${t.house}**`, ...house];
  const otherPage = page === 'basics' ? 'details' : 'basics';
  const otherGames = GAMES.filter((other) => other !== game);
  return {
    color: ui.color,
    text: lines(headline(dotted(ui.title, t.tabs[page])), ...(page === 'basics' ? basics : details), small(credit)),
    rows: [
      row(
        button(pageId(game, otherPage), t.tabs[otherPage], 'primary'),
        ...otherGames.map((other) => button(pageId(other, 'basics'), uiOf(other).title)),
      ),
    ],
  };
}
