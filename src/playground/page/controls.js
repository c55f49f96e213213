import { request } from './connection.js';
import { interact } from './dialog.js';
import { h } from './dom.js';
import { link } from './markdown.js';
import { t } from './strings.js';

const STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' };

export function controlRow(message, { components }) {
  return h(
    'div.row',
    {},
    components.map((control) => (control.type === 2 ? button : menu)(message, control)),
  );
}

export function reactionRow(message, reactions) {
  const pill = ({ emoji, count, mine }) => {
    const onclick = () => request('react', { message, emoji, on: !mine });
    return h('button.reaction', { type: 'button', 'aria-pressed': String(mine), onclick }, `${emoji} ${count}`);
  };
  return h('div.row', {}, reactions.map(pill));
}

function button(message, { style, label, emoji, url, custom_id, disabled }) {
  // Beside a label the emoji is decoration, and stays out of the button's name.
  const face = [emoji && h('span', { 'aria-hidden': label && 'true' }, emoji.name), label];
  if (url) return Object.assign(link(url, face), { className: 'button secondary' });
  const onclick = async () => {
    element.ariaBusy = 'true';
    await interact('click', { message, control: custom_id });
    element.ariaBusy = null;
  };
  const element = h(`button.button.${STYLES[style]}`, { type: 'button', disabled, onclick }, face);
  return element;
}

function menu(message, { custom_id, placeholder, options, max_values, disabled }) {
  const name = placeholder || t().choose;
  const multiple = max_values > 1;
  const send = async () => {
    await interact('select', {
      message,
      control: custom_id,
      values: [...select.selectedOptions].map((it) => it.value),
    });
    // Back to its defaults, so that the same option can be picked again.
    form.reset();
  };
  const select = h(
    'select',
    { 'aria-label': name, multiple, disabled, onchange: !multiple && send },
    !multiple && h('option', { value: '', hidden: true, selected: !options.some((it) => it.default) }, name),
    options.map(({ label, value, description, emoji, default: selected }) =>
      h('option', { value, selected }, emoji && `${emoji.name} `, label, description && ` — ${description}`),
    ),
  );
  const confirm = multiple && h('button.button', { type: 'button', disabled, onclick: send }, t().submit);
  const form = h('form.menu', {}, select, confirm);
  return form;
}
