import { GatewayDispatchEvents as Event, type GatewayDispatchPayload, SnowflakeUtil } from 'discord.js';
import { seatOf } from '../games/match/seats.js';
import { toChannelMessage } from './channel.js';
import type { Services } from './services.js';

/**
 * Passes what happens in a channel to its game. It reads raw events, which owe nothing to the library's caches.
 * Without a game in the channel, it does nothing at all.
 */
export function onChannelEvent(
  { tables, nights, inputs, api, clockOffset }: Services,
  { t, d }: GatewayDispatchPayload,
): void {
  if (t === Event.ChannelDelete || t === Event.ThreadDelete) return void tables.inChannel(d.id)?.abandon();
  if (t === Event.MessageDelete) nights.onMessageDeleted(d.channel_id, d.id);
  if (t === Event.MessageDeleteBulk) for (const id of d.ids) nights.onMessageDeleted(d.channel_id, id);
  const table = d && 'channel_id' in d && d.channel_id ? tables.inChannel(d.channel_id) : undefined;
  if (!table) return;
  const heeds = (user: string) => seatOf(table.match, user) && inputs.allows(user);

  switch (t) {
    case Event.MessageCreate:
      clockOffset.note(SnowflakeUtil.timestampFrom(d.id));
      if (heeds(d.author.id)) table.onMessage(toChannelMessage(d, api.botId));
      break;
    case Event.MessageUpdate:
      if (!d.edited_timestamp || !seatOf(table.match, d.author.id)) break;
      table.onMessageChanged(d.id);
      if (heeds(d.author.id)) table.onMessage(toChannelMessage(d, api.botId));
      break;
    case Event.MessageDelete:
      table.onMessageChanged(d.id);
      break;
    case Event.MessageDeleteBulk:
      for (const id of d.ids) table.onMessageChanged(id);
      break;
    case Event.MessageReactionAdd:
    case Event.MessageReactionRemove:
      if (d.burst || !heeds(d.user_id)) break;
      table.onReaction({
        message: d.message_id,
        player: d.user_id,
        emoji: d.emoji.name ?? '',
        added: t === Event.MessageReactionAdd,
      });
      break;
    case Event.MessageReactionRemoveAll:
      void table.votes.onCleared(d.message_id);
      break;
    case Event.MessageReactionRemoveEmoji:
      void table.votes.onCleared(d.message_id, d.emoji.name ?? '');
      break;
  }
}
