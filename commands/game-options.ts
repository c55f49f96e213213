import type { AutocompleteInteraction, SlashCommandOptionsOnlyBuilder } from 'discord.js';
import { fold } from '../src/community/packs/entries.js';
import { listPacks, PACK_NAME_LENGTH } from '../src/community/packs/store.js';
import { gameRequest } from '../src/community/setup.js';
import type { App } from '../src/discord/app.js';
import type { Command, CommandCall } from '../src/discord/call.js';
import { openGame } from '../src/discord/play/opening.js';
import type { Game } from '../src/games/index.js';
import { described, languageOption } from './describe.js';

export async function suggestPacks({ db }: App, interaction: AutocompleteInteraction): Promise<string[]> {
  const typed = fold(interaction.options.getFocused());
  const packs = await listPacks(db, interaction.guildId ?? '');
  return packs.map(({ name }) => name).filter((name) => fold(name).includes(typed));
}

/** Adds the options that both games have, and opens a lobby. */
export function gameCommand(game: Game, own: SlashCommandOptionsOnlyBuilder): Command {
  return {
    definition: own
      .addStringOption(languageOption)
      .addBooleanOption((option) => described(option, 'thread', 'Play in a new thread', 'Jouer dans un nouveau fil'))
      .addStringOption((option) =>
        described(option, 'pack', 'Play with one of this server’s packs', 'Jouer avec un pack de ce serveur')
          .setAutocomplete(true)
          .setMaxLength(PACK_NAME_LENGTH),
      )
      .toJSON(),
    run(call: CommandCall) {
      const { options } = call.interaction;
      const given = Object.fromEntries(options.data.map(({ name, value }) => [name, value]));
      return openGame(call, gameRequest.parse({ ...given, game }), options.getBoolean('thread'));
    },
    suggest: suggestPacks,
  };
}
