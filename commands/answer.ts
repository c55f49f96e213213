import type { Command } from '../src/discord/interaction-context.js';
import { answerInSecret } from '../src/ui/happy-letters/controls.js';
import { described, slash } from './describe.js';

export const answer: Command = {
  definition: slash('answer', 'Give your Happy Letters word in secret', 'Donner ton mot de Happy Letters en secret')
    .addStringOption((option) => described(option, 'word', 'Your word', 'Ton mot').setRequired(true))
    .toJSON(),
  run(context) {
    const table = context.services.tables.in(context.channelId);
    if (table?.match.game !== 'happy') return context.refuse('no-happy-game');
    return answerInSecret(context, table, context.interaction.options.getString('word', true));
  },
};
