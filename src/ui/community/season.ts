import type { BoardRow } from '../../community/leaderboard.js';
import { firstDayOfMonth } from '../../community/periods.js';
import type { Language } from '../../games/alphabets/index.js';
import { DAY_MS } from '../../lib/days.js';
import { localeOf } from '../../locales/index.js';
import { COLORS } from '../shared/colors.js';
import type { Illustrated } from '../shared/illustrated.js';
import { dotted, headline, lines, medal, small } from '../shared/markdown.js';
import { podiumPicture } from '../shared/podium.js';
import { escapeText } from '../shared/user-text.js';

export function seasonCard(month: number, podium: BoardRow[], language: Language): Illustrated {
  const { leaderboards: t, grammar } = localeOf(language);
  const monthName = grammar.month(firstDayOfMonth(month) * DAY_MS);
  const places = podium.map(({ name, rank, wins }) => ({ name, rank, score: t.wins(wins) }));
  const told = places.map(({ name, rank, score }) => dotted(`${medal(rank, true)} **${escapeText(name)}**`, score));
  return {
    picture: () => podiumPicture(monthName, places),
    face: ({ pictured }) => ({
      color: COLORS.win,
      text: lines(headline(`🏆 ${t.season}`), small(monthName), ...(pictured ? [] : told)),
      prompt: small(t.newSeason),
    }),
  };
}
