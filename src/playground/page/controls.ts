import type { Control, Row } from '../stand-in/checks/components.js';
import { request, state } from './connection.js';
import { interact } from './dialog.js';
import { COMPONENT } from './discord-enums.js';
import { h } from './dom.js';
import { link } from './markdown.js';
import type { PageMessage } from './types.js';

/** By Discord's button style, from 1. */
const STYLES = ['primary', 'secondary', 'success', 'danger'];

type Button = Extract<Control, { style: number }>;
type Menu = Exclude<Control, Button>;

export function controlRow(message: string, { components }: Row) {
  return h(
    'div.row',
    {},
    components.map((control) =>
      control.type === COMPONENT.Button ? button(message, control) : menu(message, control),
    ),
  );
}

export function reactionRow(message: string, reactions: PageMessage['reactions']) {
  const pill = ({ emoji, count, mine }: PageMessage['reactions'][number]) => {
    const onclick = () => request({ do: 'react', message, emoji, on: !mine });
    return h('button.reaction', { type: 'button', 'aria-pressed': String(mine), onclick }, `${emoji} ${count}`);
  };
  return h('div.row', {}, reactions.map(pill));
}

function button(message: string, { style, label, emoji, url, custom_id, disabled }: Button) {
  // Beside a label the emoji is decoration, and stays out of the button's name.
  const face = [emoji && h('span', { 'aria-hidden': label && 'true' }, emoji.name), label];
  if (!custom_id) {
    const anchor = link(String(url), face);
    anchor.className = 'button secondary';
    return anchor;
  }
  const onclick = async (): Promise<void> => {
    element.ariaBusy = 'true';
    await interact({ do: 'click', message, control: custom_id });
    element.ariaBusy = null;
  };
  const element = h(`button.button.${STYLES[style - 1]}`, { type: 'button', disabled, onclick }, face);
  return element;
}

function menu(message: string, { custom_id, placeholder, options, max_values, disabled }: Menu) {
  const name = placeholder || state.texts.choose;
  const multiple = (max_values ?? 1) > 1;
  const send = async (): Promise<void> => {
    await interact({
      do: 'select',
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
  const confirm = multiple && h('button.button', { type: 'button', disabled, onclick: send }, state.texts.submit);
  const form = h('form.menu', {}, select, confirm);
  return form;
}
