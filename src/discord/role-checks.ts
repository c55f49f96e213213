import { type Guild, type GuildMember, PermissionFlagsBits, type Role } from 'discord.js';
import type { Locale } from '../locales/en/index.js';

type RoleProblem = keyof Locale['settings']['roles'];

/** Why the bot must not hand out a role for this admin: it can't, or it would let them exceed their own rights. */
export function roleProblem(guild: Guild, admin: GuildMember, role: Role): RoleProblem | undefined {
  const { me } = guild.members;
  const manages = (member: GuildMember) => member.permissions.has(PermissionFlagsBits.ManageRoles);
  const outranks = (member: GuildMember) =>
    member.id === guild.ownerId || member.roles.highest.comparePositionTo(role) > 0;
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  if (!manages(admin)) return 'you-lack';
  if (!outranks(admin)) return 'above-you';
  if (!me || !manages(me)) return 'bot-lacks';
  if (!outranks(me)) return 'above-bot';
}

/** Whether anyone may take a role from the bot: it can give it, and the role opens nothing. */
export function isOpenToAll(role: Role): boolean {
  const { guild } = role;
  const opensChannel = guild.channels.cache.some(
    (channel) => !channel.isThread() && Boolean(channel.permissionOverwrites.cache.get(role.id)?.allow.bitfield),
  );
  return role.editable && guild.roles.everyone.permissions.has(role.permissions, false) && !opensChannel;
}
