import { type Guild, type GuildMember, PermissionFlagsBits, type Role } from 'discord.js';
import type { Locale } from '../locales/en/index.js';

type RoleProblem = keyof Locale['settings']['roles'];

const manages = (member: GuildMember) => member.permissions.has(PermissionFlagsBits.ManageRoles);
const outranks = (member: GuildMember, role: Role) =>
  member.id === role.guild.ownerId || member.roles.highest.comparePositionTo(role) > 0;

/** Why the bot can't give a role, as far as that shows without trying. */
export function botRoleProblem(role: Role): RoleProblem | undefined {
  const { me } = role.guild.members;
  if (!me || !manages(me)) return 'bot-lacks';
  if (!outranks(me, role)) return 'above-bot';
}

/** Why the bot must not hand out a role for this admin: it can't, or it would let them exceed their own rights. */
export function roleProblem(guild: Guild, admin: GuildMember, role: Role): RoleProblem | undefined {
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  if (!manages(admin)) return 'you-lack';
  if (!outranks(admin, role)) return 'above-you';
  return botRoleProblem(role);
}

/** Whether anyone may take a role from the bot: it can give it, and the role opens nothing. */
export function isOpenToAll(role: Role): boolean {
  const { guild } = role;
  const opensChannel = guild.channels.cache.some(
    (channel) => !channel.isThread() && Boolean(channel.permissionOverwrites.cache.get(role.id)?.allow.bitfield),
  );
  return role.editable && guild.roles.everyone.permissions.has(role.permissions, false) && !opensChannel;
}
