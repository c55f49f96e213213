import { has } from '../permissions.js';
import { refuse } from '../refusal.js';
import { type Call, route } from '../rest/route.js';
import { INTENTS } from '../session.js';
import { guildOf } from './access.js';

const GUILD = '/guilds/{guild_id}';
const MEMBER = `${GUILD}/members/{user_id}`;

export const guildRoutes = [
  route('GET', GUILD, {}, (call) => guildOf(call).toJSON()),
  route('GET', `${GUILD}/roles`, {}, (call) => [...guildOf(call).roles.values()]),
  route('GET', MEMBER, {}, (call) => memberOf(call).toJSON()),
  route('PUT', `${MEMBER}/roles/{role_id}`, {}, (call) => changeRole(call, 'add')),
  route('DELETE', `${MEMBER}/roles/{role_id}`, {}, (call) => changeRole(call, 'delete')),
];

function memberOf(call: Call) {
  return guildOf(call).members.get(call.param('user_id')) ?? refuse('unknownMember');
}

function changeRole(call: Call, change: 'add' | 'delete'): void {
  const member = memberOf(call);
  const { guild } = member;
  const role = guild.roles.get(call.param('role_id'));
  if (!role || role === guild.everyone) refuse('unknownRole');
  if (!has(guild.bot.permissions, 'ManageRoles')) refuse('noPermission', 'ManageRoles');
  if (role.managed) refuse('noPermission', 'the role is managed');
  const outranked = [...guild.bot.roles].some(({ position }) => position > role.position);
  if (!outranked) refuse('noPermission', "the role is not below the bot's highest");
  member.roles[change](role);
  guild.dispatch('GUILD_MEMBER_UPDATE', member.toJSON(), member === guild.bot ? 0 : INTENTS.members);
}
