import { z } from 'zod';
import { isEmoji, parse, snowflake } from '../checks/common.js';
import { refuse } from '../refusal.js';
import { type Call, route } from '../rest/route.js';
import { messageOf, need, needOpen } from './access.js';

const ALL = '/channels/{channel_id}/messages/{message_id}/reactions';
const ONE = `${ALL}/{emoji_name}`;

const page = z.object({
  after: snowflake.default('0'),
  limit: z.coerce.number().int().min(1).max(100).default(25),
  type: z.enum(['0', '1']).default('0'),
});

export const reactionRoutes = [
  route('PUT', `${ONE}/@me`, { bucket: 'react' }, (call) => {
    const { channel, reactions } = messageOf(call);
    const emoji = emojiOf(call);
    needOpen(channel);
    need(channel, 'ReadMessageHistory');
    if (!reactions.emoji.includes(emoji)) need(channel, 'AddReactions');
    reactions.add(channel.guild.bot, emoji, false);
  }),

  route('DELETE', `${ONE}/@me`, { bucket: 'react' }, (call) => {
    const { channel, reactions } = messageOf(call);
    needOpen(channel);
    reactions.remove(channel.guild.bot, emojiOf(call), false);
  }),

  route('DELETE', ALL, { bucket: 'react' }, (call) => {
    const { channel, reactions } = messageOf(call);
    needOpen(channel);
    need(channel, 'ManageMessages');
    reactions.clear();
  }),

  route('GET', ONE, {}, (call) => {
    const { channel, reactions } = messageOf(call);
    const { after, limit, type } = parse(page, call.query);
    if (!channel.botCan('ReadMessageHistory')) refuse('noAccess', 'ReadMessageHistory');
    return reactions
      .members(emojiOf(call), type === '1')
      .filter(({ id }) => BigInt(id) > BigInt(after))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
      .slice(0, limit)
      .map(({ user }) => user);
  }),
];

function emojiOf({ param }: Call): string {
  return isEmoji(param('emoji_name')) ? param('emoji_name') : refuse('unknownEmoji');
}
