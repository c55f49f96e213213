import type { AutocompleteInteraction, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { CommandContext, ComponentContext } from './interaction-context.js';
import type { Services } from './services.js';

/** A slash command. Each file in commands/ exports one. */
export interface Command {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: CommandContext): Promise<unknown>;
  /** A control whose custom id starts with the command's name. `parts` are the rest, and may be forged. */
  onComponent?(context: ComponentContext, parts: string[]): Promise<unknown>;
  /** Values for an option that is being typed, each with a label if it needs one. */
  autocomplete?(
    services: Services,
    interaction: AutocompleteInteraction,
  ): Promise<(string | { name: string; value: string })[]>;
}
