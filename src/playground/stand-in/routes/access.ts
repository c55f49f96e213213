import { refuse } from '../checks/refusal.js';
import type { Channel } from '../model/channel.js';
import type { Guild } from '../model/guild.js';
import type { Message } from '../model/message.js';
import type { Permission } from '../model/permissions.js';
import type { RouteRequest } from './route.js';

export function guildOf({ world, param }: RouteRequest): Guild {
  const guild = world.guilds.get(param('guild_id'));
  if (!guild?.hasBot) refuse('unknownGuild');
  if (!guild.available) refuse('outage');
  return guild;
}

export function channelOf({ world, param }: RouteRequest): Channel {
  const channel = world.channels.get(param('channel_id')) ?? refuse('unknownChannel');
  if (!channel.guild.available) refuse('outage');
  if (!channel.guild.hasBot || !channel.botCan('ViewChannel')) refuse('noAccess');
  return channel;
}

export function messageOf(request: RouteRequest): Message {
  const message = channelOf(request).history.get(request.param('message_id'));
  if (!message) refuse('unknownMessage');
  if (message.ephemeral) refuse('unknownMessage', "an ephemeral message is only reached by its interaction's token");
  return message;
}

export function need(channel: Channel, permission: Permission): void {
  if (!channel.botCan(permission)) refuse('noPermission', permission);
}

export function needUnlocked(channel: Channel): void {
  if (channel.locked && !channel.botCan('ManageThreads')) refuse('locked');
}

/** Edits and reactions, unlike a new message, don't reopen an archived thread. */
export function needOpen(channel: Channel): void {
  if (channel.archived) refuse('archived');
  needUnlocked(channel);
}
