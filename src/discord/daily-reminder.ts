import { RequestMethod } from '@discordjs/rest';
import { GuildMember, Routes } from 'discord.js';
import { localeOf } from '../locales/index.js';
import { failureOf } from '../messages/channel.js';
import type { ComponentContext } from './interaction-context.js';
import { isOpenToAll } from './role-checks.js';

/** Gives a member the role that the daily post pings, or takes it back. */
export async function toggleReminder(context: ComponentContext): Promise<void> {
  const { services, player, reply, interaction } = context;
  const { guild, member } = interaction;
  const t = localeOf(player.language).daily;
  const role = guild?.roles.cache.get((await context.serverSettings()).settings.dailyRole ?? '');
  // Checked again, since the role may have gained permissions after the post.
  if (!role || !isOpenToAll(role) || !(member instanceof GuildMember)) return reply.ephemeral(t.noReminder);
  const had = member.roles.cache.has(role.id);
  try {
    await services.api.send('other', {
      method: had ? RequestMethod.Delete : RequestMethod.Put,
      fullRoute: Routes.guildMemberRole(role.guild.id, player.id, role.id),
    });
  } catch (error) {
    if (failureOf(error) !== 'forbidden') throw error;
    return reply.ephemeral(t.noReminder);
  }
  await reply.ephemeral(had ? t.reminderOff : t.reminderOn);
}
