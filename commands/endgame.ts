import type { Command } from '../src/discord/interaction-context.js';
import { submit } from '../src/discord/moves.js';
import { endTally } from '../src/games/match/lobby.js';
import { TABLE } from '../src/locales/strings/table.js';
import { nameOf } from '../src/ui/shared/format.js';
import { slash } from './describe.js';

export const endgame: Command = {
  definition: slash(
    'endgame',
    'End this channel’s game, unscored',
    'Arrêter la partie de ce salon, sans score',
  ).toJSON(),
  async run(context) {
    const { player, reply } = context;
    const table = context.services.tables.in(context.channelId);
    if (!table) return context.refuse('no-game');
    const match = await submit(context, table, {
      type: 'end',
      player: player.id,
      moderator: context.may('ManageMessages'),
    });
    if (!match) return;
    if (match.ending) return reply.ephemeral(TABLE[player.language].ended);
    const { asked, needed } = endTally(match);
    return reply.public(TABLE[match.options.language].wantsEnd(nameOf(match, player.id), asked, needed));
  },
};
