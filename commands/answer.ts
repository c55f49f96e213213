import type { Command } from '../src/discord/call.js';
import { answerInSecret } from '../src/discord/play/happy-letters.js';
import { described, slash } from './describe.js';

export const answer: Command = {
  definition: slash('answer', 'Give your Happy Letters word in secret', 'Donner ton mot de Happy Letters en secret')
    .addStringOption((option) => described(option, 'word', 'Your word', 'Ton mot').setRequired(true))
    .toJSON(),
  run(call) {
    const table = call.app.hall.in(call.channelId);
    if (table?.match.game !== 'happy') return call.refuse('no-happy-game');
    return answerInSecret(call, table, call.interaction.options.getString('word', true));
  },
};
