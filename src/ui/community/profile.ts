import { firstDayOfMonth } from '../../community/periods.js';
import type { Career, Profile } from '../../community/profile.js';
import type { Language } from '../../games/alphabets/index.js';
import { levelFor } from '../../games/match/levels.js';
import { DAY_MS } from '../../lib/days.js';
import { localeOf } from '../../locales/index.js';
import type { ProfilePicture } from '../../pictures/specs.js';
import { uiOf } from '../index.js';
import { COLORS } from '../shared/colors.js';
import type { Illustrated } from '../shared/illustrated.js';
import { dotted, headline, lines, marked, medal, small } from '../shared/markdown.js';
import { escapeText } from '../shared/user-text.js';

const NONE = '–';
const NAMED_SEASONS = 3;

export function profileCard(
  name: string,
  { ticks, careers, dailies, honours }: Profile,
  language: Language,
): Illustrated {
  const t = localeOf(language).leaderboards;
  const figures = (career: Career) =>
    (['games', 'wins', 'rating', 'streak'] as const).map((key) => ({
      label: t.figures[key],
      value: String(career[key] ?? NONE),
    }));
  const picture: ProfilePicture = {
    kind: 'profile',
    name,
    fallbackName: t.player,
    rank: localeOf(language).honour.level(levelFor(ticks)),
    honour: { title: t.honourBoard, ticks, levelsLabel: t.levels, masterLabel: t.master },
    panels: careers.map((career) => {
      const ui = uiOf(career.game);
      return { title: ui.title, figures: [...figures(career), ...ui.profileFigures(career, language)] };
    }),
  };

  const honour = dotted(t.honourBoard, t.levelsWon(ticks));
  const told = picture.panels.map(({ title, figures: shown }) => ({
    title,
    text: dotted(...shown.map(({ label, value }) => `${label} ${value}`)),
  }));
  const text = lines(
    headline(dotted(escapeText(name), picture.rank)),
    dailies.length === 0 && careers.every(({ games }) => games === 0) && t.noGames,
  );
  const { daily, grammar } = localeOf(language);
  const puzzles = dailies.map((record) =>
    dotted(
      `**${daily.title}**`,
      localeOf(record.language).name,
      daily.record(record.puzzles, record.full),
      daily.streak(record.streak),
    ),
  );
  const nightsWon = honours.filter(({ kind }) => kind === 'night').length;
  const seasons = honours
    .filter(({ kind }) => kind === 'season')
    .map(({ rank, event }) => marked(medal(rank, true), grammar.month(firstDayOfMonth(Number(event)) * DAY_MS)));
  const trophies = dotted(
    nightsWon > 0 && t.nightsWon(nightsWon),
    ...seasons.slice(0, NAMED_SEASONS),
    seasons.length > NAMED_SEASONS && t.morePodiums(seasons.length - NAMED_SEASONS),
  );
  const played = told.filter((_, index) => careers[index]?.games);
  const prompt = lines(
    ...[honour, ...played.map(({ title, text }) => `**${title}** · ${escapeText(text)}`), ...puzzles].map(small),
  );
  return {
    picture: () => ({
      picture,
      alt: lines(dotted(name, picture.rank), honour, ...told.map(({ title, text }) => `${title}: ${text}`)),
    }),
    face: () => ({ color: COLORS.plain, text: lines(text, trophies || null), prompt }),
  };
}
