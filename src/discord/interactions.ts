import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { COMMANDS } from '../../commands/index.js';
import { within } from '../clock.js';
import type { App } from './app.js';
import { Call, type CommandCall, type PressCall } from './call.js';
import { pressInGame } from './play/controls.js';
import { rematch } from './play/opening.js';

const REMEMBERED = 4000;
const SUGGEST_WITHIN_MS = 2000;

const named = (name: string) => COMMANDS.find(({ definition }) => definition.name === name);

function dispatch(call: Call): Promise<unknown> | undefined {
  const { interaction } = call;
  if (!interaction.guild) return call.refuse('servers-only');
  if (!call.app.inputs.allows(call.player.id)) return call.refuse('too-fast');
  if (interaction.isChatInputCommand()) return named(interaction.commandName)?.run(call as CommandCall);
  const [owner = '', ...parts] = interaction.customId.split(':');
  const press = owner === 'game' ? pressInGame : owner === 'rematch' ? rematch : named(owner)?.press;
  return press?.(call as PressCall, parts);
}

async function answer(call: Call): Promise<void> {
  const { log, metrics } = call.app;
  const stop = metrics.interactions.startTimer();
  try {
    await dispatch(call);
    // Never silence: whatever nothing answered is a control that means nothing any more.
    if (call.reply.fresh) await call.refuse('stale');
  } catch (error) {
    log.warn({ error, guild: call.guildId }, 'an interaction failed');
    await call.refuse('failed').catch(() => {});
  }
  stop();
}

/** Suggestions can't be deferred, so a slow database gives none. */
async function suggest(app: App, interaction: AutocompleteInteraction): Promise<void> {
  const command = app.inputs.allows(interaction.user.id) ? named(interaction.commandName) : undefined;
  const found = command?.suggest?.(app, interaction).catch(() => []);
  const names = found && (await within(app.clock, SUGGEST_WITHIN_MS, found));
  await interaction.respond((names ?? []).map((name) => ({ name, value: name })));
}

export function interactionListener(app: App): (interaction: Interaction) => void {
  /** Discord may send one interaction twice. */
  const seen = new Set<string>();
  return (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.add(interaction.id);
    if (seen.size > REMEMBERED) seen.delete(seen.values().next().value ?? '');
    if (interaction.isAutocomplete()) {
      suggest(app, interaction).catch((error) => app.log.warn({ error }, 'suggestions failed'));
    } else if (interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit()) {
      void answer(new Call(app, interaction));
    }
  };
}
