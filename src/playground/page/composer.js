import { request, scrollToNewest, view, warn } from './connection.js';
import { interact } from './dialog.js';
import { $, h, sync } from './dom.js';
import { closeOptions, openOptions } from './options.js';
import { t } from './strings.js';

const CHIPS = ['happyletters', 'speedletters', 'daily', 'rules'];
const text = $('#text');
let active = 0;

export function renderComposer() {
  const chips = CHIPS.flatMap((name) => view.commands.find((command) => command.name.split(' ')[0] === name) ?? []);
  const chip = (command) =>
    h('button.chip', { type: 'button', title: command.description, onclick: () => run(command) }, `/${command.label}`);
  sync($('#chips'), [
    ...chips.map((command) => [command, () => chip(command)]),
    view.commands.length === 0 && [t().starting, () => h('small', {}, t().starting)],
  ]);
  text.placeholder = t().placeholder(view.members.find(({ id }) => id === view.me).name);
  $('#send').textContent = t().send;
  renderPicker();
}

/** The commands that fit what is typed, by either name, each with the text typed after it. */
function matches() {
  if (!text.value.startsWith('/')) return [];
  const typed = text.value.slice(1);
  const lower = typed.toLowerCase();
  const found = view.commands.flatMap((command) => {
    const names = [command.label, command.name];
    const whole = names.find((name) => `${lower} `.startsWith(`${name} `));
    if (whole) return { command, rank: 0, rest: typed.slice(whole.length).trim() };
    if (names.some((name) => name.startsWith(lower))) return { command, rank: 1 };
    return names.some((name) => name.includes(lower)) ? { command, rank: 2 } : [];
  });
  return found.sort((a, b) => a.rank - b.rank);
}

function renderPicker() {
  const found = matches();
  const item = (match) =>
    h(
      'div',
      { role: 'option', id: `command-${match.command.name.replaceAll(' ', '.')}`, onclick: () => pick(match) },
      h('b', {}, `/${match.command.label}`),
      h('small', {}, match.command.description),
    );
  const items = sync(
    $('#picker'),
    found.map((match) => [match, () => item(match)]),
  );
  for (const [index, element] of items.entries()) element.ariaSelected = String(index === active);
  $('#picker').hidden = items.length === 0;
  text.setAttribute('aria-activedescendant', items[active]?.id ?? '');
  return items;
}

/** `/answer otter` fills the first option and runs; a bare command shows its options. */
function pick({ command, rest }) {
  const [first] = command.options;
  clear();
  if (rest && first?.type === 3 && !first.choices) run(command, { [first.name]: rest });
  else if (first) openOptions(command);
  else run(command);
}

function run(command, values = {}) {
  closeOptions();
  if (command.options.some(({ name, required }) => required && !(name in values))) openOptions(command);
  else interact('command', { name: command.name, values });
}

function clear() {
  text.value = '';
  renderPicker();
}

text.addEventListener('input', () => {
  active = 0;
  closeOptions();
  renderPicker();
});

text.addEventListener('keydown', (event) => {
  const count = matches().length;
  const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
  if (count === 0) return;
  if (event.key === 'Escape') clear();
  if (step === undefined) return;
  event.preventDefault();
  active = (active + step) % count;
  renderPicker()[active].scrollIntoView({ block: 'nearest' });
});

$('#composer').addEventListener('submit', (event) => {
  event.preventDefault();
  const match = matches()[active];
  if (match) pick(match);
  else if (text.value.startsWith('/')) warn(t().unknownCommand);
  else if (text.value.trim()) {
    request('say', { text: text.value }).then(scrollToNewest);
    clear();
  }
});
