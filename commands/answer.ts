import type { Command } from '../src/discord/command.js';
import { runControl } from '../src/discord/game-controls.js';
import { localeOf } from '../src/locales/index.js';
import type { HappyAction } from '../src/ui/happy-letters/actions.js';
import { described, slash } from './describe.js';

export const answer: Command = {
  definition: slash('answer')
    .addStringOption((option) => described(option, 'answer.word').setRequired(true))
    .toJSON(),
  async run(context) {
    const table = context.services.tables.inChannel(context.channelId);
    if (table?.match.game !== 'happy') return context.reply.ephemeral(localeOf(context.player.language).happy.noGame);
    const control = { action: 'word' satisfies HappyAction, scene: undefined, details: [] };
    return runControl(context, table, control, context.interaction.options.getString('word', true));
  },
};
