import type { Command } from '../src/discord/call.js';
import { GAMES } from '../src/games/index.js';
import { rulesPage } from '../src/views/rules.js';
import { described, GAME_CHOICES, oneOf, slash } from './describe.js';

export const rules: Command = {
  definition: slash('rules', 'Learn a game in a minute', 'Apprendre un jeu en une minute')
    .addStringOption((option) => described(option, 'game', 'Which game', 'Quel jeu').addChoices(GAME_CHOICES))
    .toJSON(),
  run({ app, channelId, interaction, player, reply }) {
    const game = oneOf(GAMES, interaction.options.getString('game')) ?? app.hall.in(channelId)?.match.game ?? 'happy';
    return reply.say(rulesPage(game, 'basics', player.language));
  },
  async press(call, [named, page]) {
    const game = oneOf(GAMES, named);
    if (game) await call.reply.show(rulesPage(game, page === 'details' ? page : 'basics', call.player.language));
  },
};
