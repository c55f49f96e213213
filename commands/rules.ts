import type { Command } from '../src/discord/interaction-context.js';
import { GAMES } from '../src/games/index.js';
import { rulesPage } from '../src/ui/community/rules.js';
import { described, GAME_CHOICES, oneOf, slash } from './describe.js';

export const rules: Command = {
  definition: slash('rules', 'Learn a game in a minute', 'Apprendre un jeu en une minute')
    .addStringOption((option) => described(option, 'game', 'Which game', 'Quel jeu').addChoices(GAME_CHOICES))
    .toJSON(),
  run({ services, channelId, interaction, player, reply }) {
    const game =
      oneOf(GAMES, interaction.options.getString('game')) ?? services.tables.in(channelId)?.match.game ?? 'happy';
    return reply.ephemeral(rulesPage(game, 'basics', player.language));
  },
  async onComponent(context, [named, page]) {
    const game = oneOf(GAMES, named);
    if (game) await context.reply.show(rulesPage(game, page === 'details' ? page : 'basics', context.player.language));
  },
};
