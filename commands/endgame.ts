import type { Command } from '../src/discord/command.js';
import { submit } from '../src/discord/moves.js';
import { endTally } from '../src/games/match/lobby.js';
import { localeOf } from '../src/locales/index.js';
import { nameOf } from '../src/ui/shared/players.js';
import { slash } from './describe.js';

export const endgame: Command = {
  definition: slash('endgame').toJSON(),
  async run(context) {
    const { player, reply } = context;
    const table = context.services.tables.inChannel(context.channelId);
    if (!table) return context.refuse('no-game');
    const match = await submit(context, table, {
      type: 'end',
      player: player.id,
      moderator: context.may('ManageMessages'),
    });
    if (!match) return;
    if (match.ending) return reply.ephemeral(localeOf(player.language).table.ended);
    const { asked, needed } = endTally(match);
    return reply.public(localeOf(match.options.language).table.wantsEnd(nameOf(match, player.id), asked, needed));
  },
};
