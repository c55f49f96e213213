import { view } from './connection.js';
import { controlRow, reactionRow } from './controls.js';
import { $, h, sync } from './dom.js';
import { inline, markdown } from './markdown.js';
import { t } from './strings.js';
import { time } from './time.js';

// As in Discord, dismissing a private reply tells the bot nothing.
const dismissed = new Set();

export function renderMessages() {
  const messages = view.messages.filter(({ id }) => !dismissed.has(id));
  const articles = sync(
    $('#log'),
    messages.map(({ id }) => [[id, view.locale], () => h('article', { id })]),
  );
  for (const [index, message] of messages.entries()) fill(articles[index], message, messages[index - 1]);
}

function fill(article, message, previous) {
  const { id, content, command, loading, ephemeral, reactions } = message;
  const author = view.members.find((member) => member.id === message.author);
  const follows = previous?.author === author.id && !command && !ephemeral && !previous.ephemeral;
  const thread = view.channels.some((channel) => channel.id === id);
  article.ariaLabel = author.name;
  article.classList.toggle('follows', follows);
  article.classList.toggle('private', ephemeral);
  article.classList.toggle('pings', message.pingsMe);
  sync(article, [
    command && [['command'], () => commandLine(command)],
    !follows && [['header'], () => header(author, message)],
    loading && [['loading'], () => h('div.muted', {}, t().thinking)],
    content && [content, () => h('div.text', {}, markdown(content))],
    ...message.embeds.map((embed) => [embed, () => embedBox(embed)]),
    ...message.files.map((file) => [file, () => (file.picture ? picture(file) : download(file))]),
    ...message.components.map((row) => [row, () => controlRow(id, row)]),
    reactions.length > 0 && [reactions, () => reactionRow(id, reactions)],
    thread && [['thread'], () => h('div', {}, inline(`<#${id}>`))],
    ephemeral && [['private'], () => privateNote(id)],
  ]);
}

function commandLine({ name, by }) {
  const label = view.commands.find((command) => command.name === name)?.label ?? name;
  return h('div.used', {}, `${by} ${t().used} `, h('span.mention', {}, `/${label}`));
}

function header({ name, avatar, bot }, { sentAt }) {
  return h(
    'header',
    {},
    h(bot ? 'span.avatar.bot' : 'span.avatar', { 'aria-hidden': 'true' }, avatar),
    h('b', {}, name),
    bot && h('span.badge', {}, 'APP'),
    time(new Date(sentAt), 't'),
  );
}

function embedBox({ color, author, title, description, fields, image, thumbnail, footer }) {
  const embedField = ({ name, value, inline: beside }) =>
    h(beside ? 'div.beside' : 'div', {}, h('dt', {}, inline(name)), h('dd.text', {}, markdown(value)));
  const box = h(
    'div.embed',
    {},
    thumbnail && h('div.thumbnail', {}, picture(thumbnail)),
    author && h('b', {}, author.name),
    title && h('h2', {}, inline(title)),
    description && h('div.text', {}, markdown(description)),
    fields?.length > 0 && h('dl', {}, fields.map(embedField)),
    image && picture(image),
    footer && h('small', {}, footer.text),
  );
  if (color) box.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return box;
}

function picture({ url, alt, name, width, height }) {
  return h('a.picture', { href: url, target: '_blank' }, h('img', { src: url, alt: alt ?? name, width, height }));
}

function download({ url, name, size }) {
  return h('div.file', {}, h('a', { href: url, download: name }, name), h('small', {}, `${Math.ceil(size / 1000)} kB`));
}

function privateNote(id) {
  const onclick = () => {
    dismissed.add(id);
    renderMessages();
  };
  return h('small', {}, `${t().private} · `, h('button.link', { type: 'button', onclick }, t().dismiss));
}
