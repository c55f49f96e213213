import type { Language } from '../../games/alphabets/letters.js';
import type { Game } from '../../games/index.js';
import { RULES } from '../../locales/strings/rules.js';
import type { Body } from '../../messages/payloads.js';
import { button, row } from '../shared/components.js';
import { COLORS, dotted, lines, TITLES } from '../shared/format.js';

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
