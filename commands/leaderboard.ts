import { dailyBoard } from '../src/community/daily.js';
import { leaderboard as readBoard } from '../src/community/leaderboard.js';
import { PERIODS } from '../src/community/periods.js';
import type { Command } from '../src/discord/command.js';
import type { InteractionContext } from '../src/discord/interaction-context.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import { GAMES } from '../src/games/index.js';
import { dayOf } from '../src/lib/days.js';
import { dailyPage, leaderboardPage } from '../src/ui/community/leaderboard.js';
import { choices, described, GAME_CHOICES, LANGUAGE_CHOICES, oneOf, slash } from './describe.js';

const OPTIONS = ['game', 'by', 'period', 'scope', 'language'];
const LAST_PAGE = 100_000;

/** `asked` holds the options in the order of OPTIONS. */
async function pageFor(context: InteractionContext, asked: (string | null)[], page: number) {
  const { db, clock } = context.services;
  const [game, by, period, scope, spokenIn] = asked;
  const language = oneOf(LANGUAGES, spokenIn) ?? (await context.serverSettings()).language;
  const viewer = { guildId: context.guildId, userId: context.player.id };
  const query = {
    game: oneOf(GAMES, game) ?? 'both',
    by: oneOf(['rating'], by) ?? 'wins',
    period: oneOf(PERIODS, period) ?? 'all',
    scope: oneOf(['global'], scope) ?? 'server',
    page,
  } as const;
  const board = game === 'daily' ? game : query.game;
  const turnTo = (to: number) =>
    ['leaderboard', viewer.userId, to, board, query.by, query.period, query.scope, language].join(':');
  const now = clock.now();
  if (board === 'daily')
    return dailyPage(await dailyBoard(db, { language, day: dayOf(now), page }, viewer), now, language, turnTo);
  return leaderboardPage(await readBoard(db, query, viewer, now), query, language, turnTo);
}

export const leaderboard: Command = {
  definition: slash('leaderboard')
    .addStringOption((option) =>
      described(option, 'leaderboard.game').addChoices(
        ...GAME_CHOICES,
        ...choices('leaderboard.game.both', 'leaderboard.game.daily'),
      ),
    )
    .addStringOption((option) =>
      described(option, 'leaderboard.by').addChoices(choices('leaderboard.by.wins', 'leaderboard.by.rating')),
    )
    .addStringOption((option) =>
      described(option, 'leaderboard.period').addChoices(
        choices('leaderboard.period.week', 'leaderboard.period.month', 'leaderboard.period.all'),
      ),
    )
    .addStringOption((option) =>
      described(option, 'leaderboard.scope').addChoices(
        choices('leaderboard.scope.server', 'leaderboard.scope.global'),
      ),
    )
    .addStringOption((option) => described(option, 'leaderboard.language').addChoices(LANGUAGE_CHOICES))
    .toJSON(),
  async run(context) {
    context.reply.expectPublic();
    const asked = OPTIONS.map((name) => context.interaction.options.getString(name));
    await context.reply.public(await pageFor(context, asked, 0));
  },
  async onComponent(context, [caller, page = '', ...asked]) {
    const body = await pageFor(context, asked, Math.min(LAST_PAGE, Math.max(0, Number.parseInt(page, 10) || 0)));
    // Anyone else gets a copy of their own, with their own rank.
    const theirs = caller === context.player.id && context.interaction.message?.interactionMetadata?.user.id === caller;
    await (theirs ? context.reply.update(body) : context.reply.show(body));
  },
};
