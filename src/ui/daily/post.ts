import type { DailyPost } from '../../community/daily-posts.js';
import { scoreOf } from '../../games/daily/puzzle.js';
import { DAY_MS } from '../../lib/days.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { COLOR } from '../happy-letters/identity.js';
import { button, row } from '../shared/components.js';
import { dotted, headline, lines, medal, small } from '../shared/markdown.js';
import { censor, escapeText } from '../shared/user-text.js';
import { dailyId } from './actions.js';
import { wordLines } from './result.js';

/** With more, the post would not fit a phone. */
const RANKED = 5;
const NAME_LENGTH = 16;

function yesterdayLines({ yesterday, language }: DailyPost): string[] {
  if (!yesterday) return [];
  const { daily: t, leaderboards } = localeOf(language);
  const { ranking, puzzle, best } = yesterday;
  const ranks = ranking
    .slice(0, RANKED)
    .map(({ rank, name, squares, words }) =>
      dotted(
        `${medal(rank, true)} **${escapeText(censor(name, language, NAME_LENGTH))}**`,
        leaderboards.dailyScore(squares, words),
      ),
    );
  return [
    dotted(`**${t.yesterday}**`, t.par(scoreOf(puzzle.par.plays).words)),
    ...ranks,
    ...(ranking.length > RANKED ? [small(t.andMore(ranking.length - RANKED))] : []),
    `**${t.bestWords}**`,
    ...wordLines(puzzle, best).map(small),
  ];
}

/** `role` is the one to ping. If it is `offered`, a button gives it to whoever asks. */
export function dailyPostCard(post: DailyPost, role: { id: string; offered: boolean } | undefined): Body {
  const { daily: t, grammar, name } = localeOf(post.language);
  return {
    color: COLOR,
    text: lines(
      headline(`☀️ ${t.title}`),
      small(dotted(grammar.longDate(post.day * DAY_MS), name)),
      ...yesterdayLines(post),
    ),
    prompt: lines(
      post.streak > 0 && t.serverStreak(post.streak),
      [role && `<@&${role.id}>`, post.yesterday ? t.ready : t.pitch].filter(Boolean).join(' '),
      post.isLast && t.lastPost,
    ),
    rows: [
      row(
        button(dailyId('play', post), t.play, 'primary'),
        Boolean(role?.offered) && button(dailyId('remind', post), t.remindMe),
      ),
    ],
    pings: role && { roles: [role.id] },
  };
}
