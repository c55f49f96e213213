import type { AutocompleteInteraction, SlashCommandOptionsOnlyBuilder } from 'discord.js';
import { listPacks, PACK_NAME_LENGTH } from '../src/community/packs.js';
import type { Command } from '../src/discord/command.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { openGame } from '../src/discord/open-game.js';
import type { Services } from '../src/discord/services.js';
import type { Game } from '../src/games/index.js';
import { readRequest } from '../src/games/index.js';
import { fold } from '../src/pack-files/wording.js';
import { described, languageOption } from './describe.js';

export async function suggestPacks({ db }: Services, interaction: AutocompleteInteraction): Promise<string[]> {
  const typed = fold(interaction.options.getFocused());
  const packs = interaction.guildId ? await listPacks(db, interaction.guildId) : [];
  return packs.map(({ name }) => name).filter((name) => fold(name).includes(typed));
}

/** Adds the options that every game has, and opens a lobby. */
export function gameCommand(game: Game, own: SlashCommandOptionsOnlyBuilder): Command {
  return {
    definition: own
      .addStringOption(languageOption)
      .addBooleanOption((option) => described(option, 'game.thread'))
      .addStringOption((option) => described(option, 'game.pack').setAutocomplete(true).setMaxLength(PACK_NAME_LENGTH))
      .toJSON(),
    run(context: CommandContext) {
      const { options } = context.interaction;
      const given = Object.fromEntries(options.data.map(({ name, value }) => [name, value]));
      return openGame(context, readRequest({ ...given, game }), options.getBoolean('thread'));
    },
    autocomplete: suggestPacks,
  };
}
