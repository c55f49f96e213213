import { dailyRanking, pageOf } from '../src/community/daily-scores.js';
import { leaderboard as readBoard } from '../src/community/leaderboard.js';
import { daysOf, PERIODS } from '../src/community/periods.js';
import type { Command } from '../src/discord/command.js';
import type { InteractionContext } from '../src/discord/interaction-context.js';
import { syncMembers } from '../src/discord/member-sync.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import { GAMES } from '../src/games/index.js';
import { dayOf } from '../src/lib/days.js';
import { dailyPage, type Link, leaderboardPage } from '../src/ui/community/leaderboard.js';
import { choices, described, GAME_CHOICES, LANGUAGE_CHOICES, oneOf, slash } from './describe.js';

const OPTIONS = ['game', 'by', 'period', 'scope', 'language'];
const LAST_PAGE = 100_000;

/** `asked` holds the options in the order of OPTIONS, and then a day of the period if it is a past one. */
async function boardFor(context: InteractionContext, asked: (string | null)[], page: number) {
  const { db, clock } = context.services;
  const [game, by, period, scope, spokenIn, pastDay] = asked;
  const { settings, language: channelLanguage } = await context.serverSettings();
  const language = oneOf(LANGUAGES, spokenIn) ?? channelLanguage;
  const viewer = { guildId: context.guildId, userId: context.player.id };
  const isDaily = game === 'daily' || period === 'today' || period === 'yesterday';
  const isGlobal = scope === 'global' && !isDaily;
  const today = dayOf(clock.now(), isGlobal ? undefined : settings.timezone);
  const day = Math.min(
    today,
    /^\d{1,6}$/.test(pastDay ?? '') ? Number(pastDay) : today - Number(period === 'yesterday'),
  );
  const query = {
    game: oneOf(GAMES, game) ?? 'both',
    by: oneOf(['rating'], by) ?? 'wins',
    period: oneOf(PERIODS, period) ?? 'all',
    scope: isGlobal ? 'global' : 'server',
    day,
    page,
  } as const;
  const span = oneOf(PERIODS, period) ?? (isDaily ? 'day' : 'all');
  const link: Link = (to) =>
    [
      'leaderboard',
      viewer.userId,
      to.page,
      isDaily ? 'daily' : query.game,
      query.by,
      span,
      query.scope,
      language,
      to.day,
    ].join(':');
  const frame = { period: span, day, today, language, link } as const;
  if (isDaily) {
    const found = pageOf(await dailyRanking(db, viewer.guildId, language, daysOf(span, day)), page, viewer.userId);
    return { rows: found.rows, body: dailyPage(found, frame) };
  }
  const found = await readBoard(db, query, viewer);
  return { rows: found.rows, body: leaderboardPage(found, query, frame) };
}

type Board = Awaited<ReturnType<typeof boardFor>>;

/** Answers with the names as they were last seen, and corrects the board if Discord then says otherwise. */
async function showBoard(
  context: InteractionContext,
  asked: (string | null)[],
  page: number,
  send: (body: Board['body']) => Promise<unknown>,
) {
  const { services, interaction, reply, player } = context;
  const { rows, body } = await boardFor(context, asked, page);
  const isOriginal = reply.fresh || interaction.isChatInputCommand();
  await send(body);
  if (!interaction.guild || !services.memberChecks.allows(interaction.guild.id)) return;
  const changed = await syncMembers(services, interaction.guild, [{ userId: player.id }, ...rows]);
  if (changed && isOriginal) await reply.revise((await boardFor(context, asked, page)).body);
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
        choices(
          'leaderboard.period.week',
          'leaderboard.period.month',
          'leaderboard.period.all',
          'leaderboard.period.today',
          'leaderboard.period.yesterday',
        ),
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
    await showBoard(context, asked, 0, (body) => context.reply.public(body));
  },
  async onComponent(context, [caller, wanted = '', ...asked]) {
    const { reply, player, interaction } = context;
    const page = Math.min(LAST_PAGE, Math.max(0, Number.parseInt(wanted, 10) || 0));
    // Anyone else gets a copy of their own, with their own rank.
    const theirs = caller === player.id && interaction.message?.interactionMetadata?.user.id === caller;
    await showBoard(context, asked, page, (body) => (theirs ? reply.update(body) : reply.show(body)));
  },
};
