import type { Settings } from '../src/community/settings.js';
import { stillThere } from '../src/discord/game-channel.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { botRoleProblem, isOpenToAll } from '../src/discord/role-checks.js';
import { UTC } from '../src/lib/days.js';
import { localeOf } from '../src/locales/index.js';

const isNote = (note: unknown) => typeof note === 'string';

/** What follows from a change, beyond what the card lists. */
export function notesOn({ interaction: { options, guild }, player }: CommandContext, saved: Settings): string[] {
  const t = localeOf(player.language).settings;
  const isDaily = options.getSubcommand() === 'daily' && saved.dailyChannel !== null;
  const role = guild?.roles.cache.get(saved.dailyRole ?? '');
  const onlyPace = options.getString('pace') !== null && options.getInteger('hourglass') === null;
  return [
    isDaily && saved.timezone === UTC && t.notes.utc,
    isDaily && role && !isOpenToAll(role) && t.notes.noRemindButton,
    options.getString('action') === 'remove' && saved.channels.length === 0 && t.notes.everywhereAgain,
    onlyPace && saved.hourglass !== null && t.notes.hourglassKept,
  ].filter(isNote);
}

function roleWarning(context: CommandContext, settings: Settings, key: 'masterRole' | 'championRole' | 'dailyRole') {
  const t = localeOf(context.player.language).settings;
  const id = settings[key];
  if (!id) return undefined;
  const role = context.interaction.guild?.roles.cache.get(id);
  if (!role) return t.notes.roleDeleted(t.labels[key === 'dailyRole' ? 'daily' : key]);
  // The daily post only has to ping its role.
  if (key === 'dailyRole') return undefined;
  const problem = botRoleProblem(role) ?? context.services.roles.lastFailure(id);
  return problem && t.notes.cantGive(`<@&${id}>`, t.roles[problem]);
}

/** The settings that don't work as the server now is. */
export function warningsOn(context: CommandContext, settings: Settings): string[] {
  const nowhere = settings.channels.length > 0 && stillThere(context, settings.channels).length === 0;
  return [
    nowhere && `⚠️ ${localeOf(context.player.language).access.nowhere}`,
    ...(['masterRole', 'championRole', 'dailyRole'] as const).map((key) => roleWarning(context, settings, key)),
  ].filter(isNote);
}
