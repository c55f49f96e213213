import { refuse } from '../checks/refusal.js';
import { has } from '../model/permissions.js';
import { INTENTS } from '../model/session.js';
import { guildOf } from './access.js';
import { type RouteRequest, route } from './route.js';

const GUILD = '/guilds/{guild_id}';
const MEMBER = `${GUILD}/members/{user_id}`;

export const guildRoutes = [
  route('GET', GUILD, {}, (request) => guildOf(request).toJSON()),
  route('GET', `${GUILD}/roles`, {}, (request) => [...guildOf(request).roles.values()]),
  route('GET', MEMBER, {}, (request) => memberOf(request).toJSON()),
  route('PUT', `${MEMBER}/roles/{role_id}`, {}, (request) => changeRole(request, 'add')),
  route('DELETE', `${MEMBER}/roles/{role_id}`, {}, (request) => changeRole(request, 'delete')),
];

function memberOf(request: RouteRequest) {
  return guildOf(request).members.get(request.param('user_id')) ?? refuse('unknownMember');
}

function changeRole(request: RouteRequest, change: 'add' | 'delete'): void {
  const member = memberOf(request);
  const { guild } = member;
  const role = guild.roles.get(request.param('role_id'));
  if (!role || role === guild.everyone) refuse('unknownRole');
  if (!has(guild.bot.permissions, 'ManageRoles')) refuse('noPermission', 'ManageRoles');
  if (guild.botLacksTwoFactor) refuse('twoFactor');
  if (role.managed) refuse('noPermission', 'the role is managed');
  const outranked = [...guild.bot.roles].some(({ position }) => position > role.position);
  if (!outranked) refuse('noPermission', "the role is not below the bot's highest");
  member.roles[change](role);
  guild.dispatch('GUILD_MEMBER_UPDATE', member.toJSON(), member === guild.bot ? 0 : INTENTS.members);
}
