import type { Command } from '../src/discord/command.js';
import { GAMES } from '../src/games/index.js';
import { rulesPage } from '../src/ui/community/rules.js';
import { described, GAME_CHOICES, oneOf, slashAnywhere } from './describe.js';

export const rules: Command = {
  definition: slashAnywhere('rules')
    .addStringOption((option) => described(option, 'rules.game').addChoices(GAME_CHOICES))
    .toJSON(),
  run({ services, channelId, interaction, player, reply }) {
    const game =
      oneOf(GAMES, interaction.options.getString('game')) ??
      services.tables.inChannel(channelId)?.match.game ??
      GAMES[0];
    return reply.ephemeral(rulesPage(game, undefined, player.language));
  },
  async onComponent(context, [named, page]) {
    const game = oneOf(GAMES, named);
    if (game) await context.reply.show(rulesPage(game, page, context.player.language));
  },
};
