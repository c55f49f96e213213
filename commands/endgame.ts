import type { Command } from '../src/discord/call.js';
import { submit } from '../src/discord/play/moves.js';
import { endTally } from '../src/games/match/lobby.js';
import { nameOf } from '../src/views/format.js';
import { TABLE } from '../src/views/strings/table.js';
import { slash } from './describe.js';

export const endgame: Command = {
  definition: slash(
    'endgame',
    'End this channel’s game, unscored',
    'Arrêter la partie de ce salon, sans score',
  ).toJSON(),
  async run(call) {
    const { player, reply } = call;
    const table = call.app.hall.in(call.channelId);
    if (!table) return call.refuse('no-game');
    const match = await submit(call, table, { type: 'end', player: player.id, moderator: call.may('ManageMessages') });
    if (!match) return;
    if (match.ending) return reply.say(TABLE[player.language].ended);
    const { asked, needed } = endTally(match);
    return reply.announce(TABLE[match.options.language].wantsEnd(nameOf(match, player.id), asked, needed));
  },
};
