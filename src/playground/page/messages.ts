import { state } from './connection.js';
import { controlRow, reactionRow } from './controls.js';
import type { Part } from './dom.js';
import { $, h, sync } from './dom.js';
import { inline, markdown } from './markdown.js';
import { time } from './time.js';
import type { PageFile, PageMember, PageMessage } from './types.js';

// As in Discord, dismissing a private reply tells the bot nothing.
const dismissed = new Set<string>();

export function renderMessages() {
  const messages = state.messages.filter(({ id }) => !dismissed.has(id));
  const articles = sync(
    $('#log'),
    messages.map(({ id }): Part => [[id, state.locale], () => h('article', { id })]),
  );
  for (const [index, article] of articles.entries()) {
    const message = messages[index];
    if (message) fill(article, message, messages[index - 1]);
  }
}

function fill(article: Element, message: PageMessage, previous: PageMessage | undefined) {
  const { id, content, command, loading, ephemeral, reactions } = message;
  const author = state.members.find((member) => member.id === message.author);
  if (!author) return;
  const follows = previous?.author === author.id && !command && !ephemeral && !previous.ephemeral;
  const thread = state.channels.some((channel) => channel.id === id);
  article.ariaLabel = author.name;
  article.classList.toggle('follows', follows);
  article.classList.toggle('private', ephemeral);
  article.classList.toggle('pings', message.pingsMe);
  sync(article, [
    command && [['command'], () => commandLine(command)],
    !follows && [['header'], () => header(author, message)],
    loading && [['loading'], () => h('div.muted', {}, state.texts.thinking)],
    content && [content, () => h('div.text', {}, markdown(content))],
    ...message.embeds.map((embed): Part => [embed, () => embedBox(embed)]),
    ...message.files.map((file): Part => [file, () => (file.picture ? picture(file) : download(file))]),
    ...message.components.map((row): Part => [row, () => controlRow(id, row)]),
    reactions.length > 0 && [reactions, () => reactionRow(id, reactions)],
    thread && [['thread'], () => h('div', {}, inline(`<#${id}>`))],
    ephemeral && [['private'], () => privateNote(id)],
  ]);
}

function commandLine({ name, by }: { name: string; by: string }) {
  const label = state.commands.find((command) => command.name === name)?.label ?? name;
  return h('div.used', {}, `${by} ${state.texts.used} `, h('span.mention', {}, `/${label}`));
}

function header({ name, avatar, bot }: PageMember, { sentAt }: PageMessage) {
  return h(
    'header',
    {},
    h(bot ? 'span.avatar.bot' : 'span.avatar', { 'aria-hidden': 'true' }, avatar),
    h('b', {}, name),
    bot && h('span.badge', {}, 'APP'),
    time(new Date(sentAt), 't'),
  );
}

function embedBox({
  color,
  author,
  title,
  description,
  fields,
  image,
  thumbnail,
  footer,
}: PageMessage['embeds'][number]) {
  const embedField = ({ name, value, inline: beside }: NonNullable<typeof fields>[number]) =>
    h(beside ? 'div.beside' : 'div', {}, h('dt', {}, inline(name)), h('dd.text', {}, markdown(value)));
  const box = h(
    'div.embed',
    {},
    thumbnail && h('div.thumbnail', {}, picture(thumbnail)),
    author && h('b', {}, author.name),
    title && h('h2', {}, inline(title)),
    description && h('div.text', {}, markdown(description)),
    fields && fields.length > 0 && h('dl', {}, fields.map(embedField)),
    image && picture(image),
    footer && h('small', {}, footer.text),
  );
  if (color) box.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return box;
}

function picture({ url, alt, name, width, height }: PageFile) {
  return h('a.picture', { href: url, target: '_blank' }, h('img', { src: url, alt: alt ?? name, width, height }));
}

function download({ url, name, size }: PageFile) {
  return h('div.file', {}, h('a', { href: url, download: name }, name), h('small', {}, `${Math.ceil(size / 1000)} kB`));
}

function privateNote(id: string) {
  const onclick = () => {
    dismissed.add(id);
    renderMessages();
  };
  return h(
    'small',
    {},
    `${state.texts.private} · `,
    h('button.link', { type: 'button', onclick }, state.texts.dismiss),
  );
}
