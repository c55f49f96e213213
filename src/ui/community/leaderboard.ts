import type { DailyRow } from '../../community/daily.js';
import type { BoardQuery, BoardRow, Page } from '../../community/leaderboard.js';
import { startOfWeek } from '../../community/periods.js';
import type { Recap } from '../../community/weeks.js';
import type { Language } from '../../games/alphabets/index.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { uiOf } from '../index.js';
import { COLORS } from '../shared/colors.js';
import { button, row } from '../shared/components.js';
import { dotted, headline, lines, medal, small } from '../shared/markdown.js';
import { censor, escapeText } from '../shared/user-text.js';

interface Ranked {
  userId: string;
  name: string;
  rank: number;
}

interface Frame {
  title: string;
  subtitle: string;
  empty: string;
  /** For a caller who isn't on the board. */
  absent: string;
  language: Language;
  /** The id of the button that leads to a page. */
  turnTo(page: number): string;
}

/** On the global board, names come from servers with other moderators. */
const shownName = (name: string, language: Language) => escapeText(censor(name, language));

function board<Row extends Ranked>(
  { rows, own, page, more }: Page<Row>,
  score: (row: Row) => string,
  earned: (row: Row) => boolean,
  frame: Frame,
): Body {
  const t = localeOf(frame.language).leaderboards;
  const line = (entry: Row) => {
    const you = entry.userId === own?.userId && `👈 ${t.you}`;
    return dotted(
      `${medal(entry.rank, earned(entry))} **${shownName(entry.name, frame.language)}**`,
      score(entry),
      you,
    );
  };
  const offPage = own && !rows.some((entry) => entry.userId === own.userId) && `⋯\n${line(own)}`;
  const paged = page > 0 || more;
  const description = lines(
    rows.length > 0 ? lines(...rows.map(line), offPage) : frame.empty,
    !own && (frame.absent || null),
  );
  const footer = small(dotted(frame.subtitle, paged && t.page(page + 1)));
  const turns = row(
    button(frame.turnTo(page - 1), t.previous, 'plain', page === 0),
    button(frame.turnTo(page + 1), t.next, 'plain', !more),
  );
  return {
    color: COLORS.plain,
    text: lines(headline(frame.title), description, footer),
    rows: paged ? [turns] : [],
  };
}

export function leaderboardPage(
  page: Page<BoardRow>,
  query: BoardQuery,
  language: Language,
  turnTo: Frame['turnTo'],
): Body {
  const t = localeOf(language).leaderboards;
  const score = ({ wins, games, rating }: BoardRow) =>
    query.by === 'wins' ? t.record(wins, games) : dotted(t.rated(rating), t.record(wins, games));
  return board(page, score, ({ wins }) => query.by !== 'wins' || wins > 0, {
    title: `🏆 ${dotted(t.leaderboard, query.game === 'both' ? t.both : uiOf(query.game).title)}`,
    subtitle: dotted(t.by[query.by], t.periods[query.period], t.scopes[query.scope]),
    empty: t.empty,
    absent: query.scope === 'global' ? t.optIn : page.rows.length > 0 ? t.unranked : '',
    language,
    turnTo,
  });
}

export function dailyPage(page: Page<DailyRow>, now: number, language: Language, turnTo: Frame['turnTo']): Body {
  const t = localeOf(language).leaderboards;
  return board(
    page,
    ({ squares, words }) => t.dailyScore(squares, words),
    ({ squares }) => squares > 0,
    {
      title: `🏆 ${dotted(t.leaderboard, localeOf(language).daily.title)}`,
      subtitle: dotted(localeOf(language).grammar.longDate(now), t.scopes.server),
      empty: t.emptyDaily,
      absent: page.rows.length > 0 ? t.unranked : '',
      language,
      turnTo,
    },
  );
}

export function recapCard({ week, rows, champions }: Recap, language: Language): Body {
  const t = localeOf(language).leaderboards;
  const names = rows.filter(({ userId }) => champions.includes(userId)).map(({ name }) => shownName(name, language));
  const description = lines(
    names.length > 0 && `${t.champions(new Intl.ListFormat(language).format(names), names.length > 1)}\n`,
    ...rows.map(({ rank, name, wins, games }) =>
      dotted(`${medal(rank, wins > 0)} **${shownName(name, language)}**`, t.record(wins, games)),
    ),
  );
  const title = `📅 ${t.recap(localeOf(language).grammar.longDate(startOfWeek(week)))}`;
  return { color: COLORS.win, text: lines(headline(title), description) };
}
