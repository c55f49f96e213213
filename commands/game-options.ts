import type { AutocompleteInteraction, SlashCommandOptionsOnlyBuilder } from 'discord.js';
import { listPacks, PACK_NAME_LENGTH } from '../src/community/packs.js';
import { gameRequest } from '../src/community/setup.js';
import type { Command, CommandContext } from '../src/discord/interaction-context.js';
import { openGame } from '../src/discord/open-game.js';
import type { Services } from '../src/discord/services.js';
import type { Game } from '../src/games/index.js';
import { fold } from '../src/pack-files/entries.js';
import { described, languageOption } from './describe.js';

export async function suggestPacks({ db }: Services, interaction: AutocompleteInteraction): Promise<string[]> {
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
    run(context: CommandContext) {
      const { options } = context.interaction;
      const given = Object.fromEntries(options.data.map(({ name, value }) => [name, value]));
      return openGame(context, gameRequest.parse({ ...given, game }), options.getBoolean('thread'));
    },
    autocomplete: suggestPacks,
  };
}
