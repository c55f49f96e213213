import { dailyBoard } from '../src/community/daily.js';
import { leaderboard as readBoard } from '../src/community/leaderboard.js';
import { PERIODS } from '../src/community/periods.js';
import type { Command, InteractionContext } from '../src/discord/interaction-context.js';
import { LANGUAGES } from '../src/games/alphabets/letters.js';
import { dayOf } from '../src/games/daily/puzzle.js';
import { GAMES } from '../src/games/index.js';
import { dailyPage, leaderboardPage } from '../src/ui/community/leaderboard.js';
import { choices, described, GAME_CHOICES, LANGUAGE_CHOICES, oneOf, slash } from './describe.js';

const OPTIONS = ['game', 'by', 'period', 'scope', 'language'];
const LAST_PAGE = 100_000;

/** `asked` holds the options in the order of OPTIONS. */
async function pageFor(context: InteractionContext, asked: (string | null)[], page: number) {
  const { db, clock } = context.services;
  const [game, by, period, scope, censor] = asked;
  const language = oneOf(LANGUAGES, censor) ?? (await context.serverSettings()).language;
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
  definition: slash('leaderboard', 'See who wins most', 'Voir qui gagne le plus')
    .addStringOption((option) =>
      described(option, 'game', 'Which game', 'Quel jeu').addChoices(
        ...GAME_CHOICES,
        ...choices({ both: ['Both games', 'Les deux jeux'], daily: ['Today’s puzzle', 'La grille du jour'] }),
      ),
    )
    .addStringOption((option) =>
      described(option, 'by', 'What to rank by', 'Classer par').addChoices(
        choices({ wins: ['Wins', 'Victoires'], rating: ['Skill rating', 'Cote'] }),
      ),
    )
    .addStringOption((option) =>
      described(option, 'period', 'Since when', 'Depuis quand').addChoices(
        choices({
          week: ['This week', 'Cette semaine'],
          month: ['This month', 'Ce mois-ci'],
          all: ['All time', 'Depuis toujours'],
        }),
      ),
    )
    .addStringOption((option) =>
      described(option, 'scope', 'Among whom', 'Parmi qui').addChoices(
        choices({ server: ['This server', 'Ce serveur'], global: ['Global', 'Mondial'] }),
      ),
    )
    .addStringOption((option) =>
      described(
        option,
        'language',
        'The board’s language, and the daily puzzle’s',
        'La langue du classement, et de la grille du jour',
      ).addChoices(LANGUAGE_CHOICES),
    )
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
