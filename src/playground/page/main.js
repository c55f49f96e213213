import { renderComposer } from './composer.js';
import { connect, look, request, scrollToNewest, view, warn } from './connection.js';
import { $, h, sync } from './dom.js';
import { renderMessages } from './messages.js';
import { closeOptions } from './options.js';
import { t } from './strings.js';

connect({
  onOpen: () => look({ player: new URLSearchParams(location.search).get('as') }),
  onClose: () => warn(t().closed, { lasting: true }),
  onView: render,
});

function render() {
  const { locale, serverLocale, channel, channels } = view;
  const players = view.members.filter(({ bot }) => !bot);
  const me = players.find(({ id }) => id === view.me);
  document.documentElement.lang = locale;
  document.title = `${me.name} · ${t().title}`;

  sync($('aside'), [
    [t().title, () => h('h1', {}, t().title)],
    [[locale, channel, channels], channelList],
    [[locale, 'tabs'], () => tabLinks(players)],
    [[locale, 'player'], () => languageMenu(t().playerLanguage, 'player', locale)],
    [[locale, serverLocale, 'server'], () => languageMenu(t().serverLanguage, 'server', serverLocale)],
  ]);
  sync($('#welcome'), [channel === channels[0].id && [locale, welcome]]);
  sync($('#players'), [[locale, () => playerSwitch(players)]]);
  $(`#players [value="${me.name}"]`).checked = true;
  renderMessages();
  renderComposer();
}

function welcome() {
  const steps = t().steps.map((step) => h('li', {}, step));
  return h('div', {}, h('h2', {}, t().welcome), h('p', {}, t().intro), h('ol', {}, steps));
}

function channelList() {
  const item = ({ id, name, thread }) =>
    h(
      thread ? 'button.thread' : 'button',
      {
        type: 'button',
        'aria-current': id === view.channel && 'page',
        onclick: () => look({ channel: id }).then(scrollToNewest),
      },
      name,
    );
  return h('nav', { 'aria-label': t().channels }, view.channels.map(item));
}

function tabLinks(players) {
  const links = players.map(({ name }) => h('a.chip', { href: `?as=${name}`, target: '_blank' }, name));
  return h('div.tabs', {}, h('small', {}, t().newTab), h('div.row', {}, links));
}

function languageMenu(label, whose, current) {
  const onchange = ({ target }) => request('language', { [whose]: target.value });
  const options = Object.entries({ 'en-US': 'English', fr: 'Français' }).map(([value, name]) =>
    h('option', { value, selected: value === current }, name),
  );
  return h('label', {}, h('small', {}, label), h('select', { 'aria-label': label, onchange }, options));
}

function playerSwitch(players) {
  const onchange = ({ target }) => {
    history.replaceState(null, '', `?as=${target.value}`);
    closeOptions();
    look({ player: target.value });
  };
  // A mouse click goes on to typing. Arrow keys stay in the group, and a tap doesn't raise the keyboard.
  const onclick = ({ pointerType }) => pointerType === 'mouse' && $('#text').focus();
  const choice = ({ name, avatar }) =>
    h(
      'label',
      {},
      h('input', { type: 'radio', name: 'player', value: name, onchange, onclick }),
      h('span', { 'aria-hidden': 'true' }, avatar),
      name,
    );
  return h('div', { role: 'radiogroup', 'aria-label': t().playAs }, h('small', {}, t().playAs), players.map(choice));
}
