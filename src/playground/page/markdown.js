import { look, view } from './connection.js';
import { h } from './dom.js';
import { time } from './time.js';

const nameOf = (list, id) => list.find((item) => item.id === id)?.name ?? 'unknown';
const mention = (text) => h('span.mention', {}, text);
const wrap = (tag) => (match) => h(tag, {}, inline(match[1]));

// The first rule that matches wins. Bodies step over backslash escapes.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(``?)(.+?)\1(?!`)/sy, (match) => h('code', {}, match[2])],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (match) => spoiler(match[1])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap('s')],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrap('em')],
  [/<@!?(\d+)>/y, (match) => mention(`@${nameOf(view.members, match[1])}`)],
  [/<@&(\d+)>/y, (match) => mention(`@${nameOf(view.roles, match[1])}`)],
  [/@everyone|@here/y, (match) => mention(match[0])],
  [/<(\/[^:<>]+):\d+>/y, (match) => mention(match[1])],
  [/<#(\d+)>/y, (match) => channelLink(match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => time(new Date(match[1] * 1000), match[2] ?? 'f')],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match) => link(match[2], inline(match[1]))],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[1] ?? match[0])],
];

const BLOCKS = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (match) => h('pre', {}, match[1])],
  [/^>>> ([\s\S]*)/my, (match) => h('blockquote', {}, markdown(match[1]))],
  [/(?:^> .*\n?)+/my, (match) => h('blockquote', {}, markdown(match[0].replace(/^> /gm, '').trimEnd()))],
  [/^(#{1,3}) +(.+)\n?/my, (match) => h(`h${match[1].length + 2}`, {}, inline(match[2]))],
  [/^-# +(.+)\n?/my, (match) => h('small', {}, inline(match[1]))],
  [/(?:^ *[-*] +.+\n?)+/my, (match) => list('ul', match[0])],
  [/(?:^ *\d+\. +.+\n?)+/my, (match) => list('ol', match[0])],
];

/** Discord's markdown, as DOM nodes. */
export const markdown = (text) => parse(text, [...BLOCKS, ...INLINE]);

/** Without headings, lists, quotes or code blocks, as in an embed's title. */
export const inline = (text) => parse(text, INLINE);

function parse(text, rules) {
  const nodes = [];
  for (let index = 0; index < text.length; ) {
    const [node, length] = firstMatch(text, index, rules) ?? [text[index], 1];
    if (typeof node === 'string' && typeof nodes.at(-1) === 'string') nodes[nodes.length - 1] += node;
    else nodes.push(node);
    index += length;
  }
  return nodes;
}

function firstMatch(text, index, rules) {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return [make(match), match[0].length];
  }
}

function list(tag, text) {
  const items = text.trimEnd().split('\n');
  const start = Number.parseInt(text, 10) || undefined;
  return h(
    tag,
    { start },
    items.map((item) => h('li', {}, inline(item.replace(/^ *\S+ +/, '')))),
  );
}

function spoiler(text) {
  const reveal = () => element.replaceWith(h('span.revealed', {}, inline(text)));
  const element = h('button.spoiler', { type: 'button', 'aria-label': 'Spoiler', onclick: reveal }, text);
  return element;
}

function channelLink(channel, messageId, label = `#${nameOf(view.channels, channel)}`) {
  const onclick = async () => {
    await look({ channel });
    document.getElementById(messageId)?.scrollIntoView({ block: 'center' });
  };
  return h('button.mention', { type: 'button', onclick }, label);
}

/** A link into Discord stays in the page. */
export function link(href, label) {
  const [, channel, messageId] = href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?/) ?? [];
  if (channel) return channelLink(channel, messageId, label);
  return h('a', { href, target: '_blank', rel: 'noreferrer' }, label ?? href);
}
