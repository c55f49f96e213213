import type { Career, Profile } from '../../community/profile.js';
import type { Language } from '../../games/alphabets/letters.js';
import { levelFor } from '../../games/match/levels.js';
import { BOARDS } from '../../locales/strings/boards.js';
import { HAPPY } from '../../locales/strings/happy.js';
import type { ProfilePicture } from '../../pictures/specs.js';
import { COLORS, censor, dotted, escapeText, headline, lines, TITLES } from '../shared/format.js';
import type { Illustrated } from '../shared/illustrated.js';

const NONE = '–';

export function profileCard(name: string, { ticks, happy, speed }: Profile, language: Language): Illustrated {
  const t = BOARDS[language];
  const figures = (career: Career) =>
    (['games', 'wins', 'rating', 'streak'] as const).map((key) => ({
      label: t.figures[key],
      value: String(career[key] ?? NONE),
    }));
  const stones = (['pearl', 'nugget', 'ruby', 'malus'] as const).map((icon) => ({
    label: t.stones[icon],
    value: String(speed.stones[icon]),
    icon,
  }));
  // The word may have been played in either language.
  const bestWord = { label: t.figures.bestWord, value: censor(censor(happy.bestWord ?? NONE, 'en'), 'fr') };
  const picture: ProfilePicture = {
    kind: 'profile',
    name,
    fallbackName: t.player,
    rank: HAPPY[language].level(levelFor(ticks)),
    honour: { title: t.honourBoard, ticks, levelsLabel: t.levels, masterLabel: t.master },
    panels: [
      { title: TITLES.happy, figures: [...figures(happy), bestWord] },
      { title: TITLES.speed, figures: [...figures(speed), ...stones] },
    ],
  };

  const honour = `${t.honourBoard}: ${t.levelsWon(ticks)}`;
  const told = picture.panels.map(({ title, figures: shown }) => ({
    title,
    text: dotted(...shown.map(({ label, value }) => `${label} ${value}`)),
  }));
  const embed = (pictured: boolean) => ({
    color: COLORS.plain,
    description: lines(
      headline(dotted(escapeText(name), picture.rank)),
      !pictured && honour,
      happy.games + speed.games === 0 && t.noGames,
    ),
    fields: pictured ? undefined : told.map(({ title, text }) => ({ name: title, value: escapeText(text) })),
  });
  return {
    picture: () => ({
      picture,
      alt: lines(dotted(name, picture.rank), honour, ...told.map(({ title, text }) => `${title}: ${text}`)),
    }),
    face: ({ pictured }) => ({ embeds: [embed(pictured)], rows: [] }),
  };
}
