import { resetScores } from '../src/community/guilds.js';
import { holdersOf } from '../src/community/members.js';
import { queueRole } from '../src/community/role-changes.js';
import { changeSettings, type Settings, settingsOf } from '../src/community/settings.js';
import type { Command } from '../src/discord/command.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { isOpenToAll } from '../src/discord/role-checks.js';
import { UTC } from '../src/lib/days.js';
import { zonesLike } from '../src/lib/time-zones.js';
import { localeOf } from '../src/locales/index.js';
import { resetQuestion, SETTINGS_ACTIONS, settingsCard } from '../src/ui/community/settings.js';
import { oneOf } from './describe.js';
import { CHANGES } from './settings-changes.js';
import { definition } from './settings-definition.js';

/** What follows from a change, beyond what the card lists. */
function notesOn({ interaction, player }: CommandContext, saved: Settings): string[] {
  const t = localeOf(player.language).settings;
  const isDaily = interaction.options.getSubcommand() === 'daily' && saved.dailyChannel !== null;
  const role = interaction.guild?.roles.cache.get(saved.dailyRole ?? '');
  return [
    isDaily && saved.timezone === UTC && t.notes.utc,
    isDaily && role && !isOpenToAll(role) && t.notes.noRemindButton,
  ].filter((note) => typeof note === 'string');
}

export const settings: Command = {
  definition,
  async run(context) {
    const { services, guildId, player, reply, interaction } = context;
    // A server can open the command to anyone, so its default permission is not enough.
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    const action = interaction.options.getSubcommand();
    if (action === 'reset')
      return reply.ephemeral(resetQuestion(interaction.options.getUser('player')?.id, player.language));
    const now = services.clock.now();
    const change = CHANGES[action];
    if (!change) return reply.ephemeral(settingsCard(await settingsOf(services.db, guildId), player.language, now));

    const saved = await changeSettings(services.db, guildId, now, (held) => change(context, held));
    if (!saved.ok) return reply.ephemeral(saved.reason);
    await reply.ephemeral(settingsCard(saved.value, player.language, now, notesOn(context, saved.value)));
    const title = oneOf(['master', 'champion'], action.replace('-role', ''));
    if (!title) return;
    await queueRole(services.db, guildId, title, await holdersOf(services.db, guildId, title), true);
    await services.roles.run();
  },
  autocomplete: async (_, { options }) => zonesLike(options.getFocused()),
  async onComponent(context, [name, whose = '']) {
    const action = oneOf(SETTINGS_ACTIONS, name);
    const t = localeOf(context.player.language).settings;
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    if (action === 'cancel') return context.reply.show(t.cancelled);
    if (action !== 'reset' || !/^(all|\d+)$/.test(whose)) return;
    await resetScores(
      context.services.db,
      context.guildId,
      context.services.clock.now(),
      whose === 'all' ? undefined : whose,
    );
    await context.reply.show(t.erased);
    await context.services.roles.run();
  },
};
