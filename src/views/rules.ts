import type { Game } from '../games/index.js';
import type { Language } from '../games/letters.js';
import type { Body } from '../table/message.js';
import { button, row } from './controls.js';
import { COLORS, dotted, lines, TITLES } from './format.js';
import { RULES } from './strings/rules.js';

export function rulesPage(game: Game, page: 'basics' | 'details', language: Language): Body {
  const t = RULES[language];
  const { basics, book, house, credit } = t[game];
  const details = [`**${t.book}**`, ...book, '', `**${t.house}**`, ...house];
  const otherPage = page === 'basics' ? 'details' : 'basics';
  const otherGame = game === 'happy' ? 'speed' : 'happy';
  return {
    embeds: [
      {
        color: COLORS[game],
        title: dotted(TITLES[game], t.tabs[page]),
        description: lines(...(page === 'basics' ? basics : details)),
        footer: { text: credit },
      },
    ],
    components: [
      row(
        button(`rules:${game}:${otherPage}`, t.tabs[otherPage], 'primary'),
        button(`rules:${otherGame}:basics`, TITLES[otherGame]),
      ),
    ],
  };
}
