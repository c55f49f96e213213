import { request, view, warn } from './connection.js';
import { actions, field, interact } from './dialog.js';
import { $, h } from './dom.js';
import { t } from './strings.js';

const TYPE = { string: 3, integer: 4, boolean: 5, user: 6, channel: 7, role: 8, mentionable: 9, number: 10, file: 11 };
const MAX_FILE_BYTES = 5_000_000;

export function closeOptions() {
  $('#options').replaceChildren();
}

/** Shows a command's options as a form. */
export function openOptions(command) {
  const plainValues = () => Object.fromEntries(inputs.flatMap(({ option, read }) => entry(option, read?.())));
  const inputs = command.options.map((option) => ({ option, ...input(command, option, plainValues) }));
  const close = () => {
    closeOptions();
    $('#text').focus();
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    const values = plainValues();
    for (const { option, control } of inputs) {
      const file = control.files?.[0];
      if (file?.size > MAX_FILE_BYTES) return warn(t().tooBig);
      if (file) values[option.name] = { name: file.name, data: await base64(file) };
    }
    close();
    await interact('command', { name: command.name, values });
  };
  const form = h(
    'form.panel',
    { 'aria-label': `/${command.label}`, onsubmit, onkeydown: ({ key }) => key === 'Escape' && close() },
    h('p', {}, h('b', {}, `/${command.label}`), h('small', {}, command.description)),
    h(
      'div.fields',
      {},
      inputs.map(({ option, control, extra }) => h('div', {}, field(option.label, option.description, control), extra)),
    ),
    actions(t().send, close),
  );
  $('#options').replaceChildren(form);
  // With nothing required, a second Enter runs the command as it is.
  (form.querySelector('[required]') ?? form.querySelector('[type="submit"]')).focus();
}

function entry({ name }, value) {
  return value === undefined || value === '' ? [] : [[name, value]];
}

function input(command, option, plainValues) {
  const { type, required } = option;
  const choices = choicesOf(option);
  if (choices) {
    const control = h(
      'select',
      { required },
      h('option'),
      choices.map(({ label }) => h('option', {}, label)),
    );
    return { control, read: () => choices[control.selectedIndex - 1]?.value };
  }
  if (type === TYPE.file) return { control: h('input', { type: 'file', required }) };

  const numeric = type !== TYPE.string;
  const limits = numeric
    ? { type: 'number', min: option.min_value, max: option.max_value, step: type === TYPE.integer ? 1 : 'any' }
    : { minlength: option.min_length, maxlength: option.max_length };
  const control = h('input', { required, autocomplete: 'off', ...limits });
  const typed = () => (numeric && control.value ? Number(control.value) : control.value.trim());
  return option.autocomplete ? suggesting(command, option, control, typed, plainValues) : { control, read: typed };
}

function choicesOf({ type, choices }) {
  const named = (list) => list.map(({ id, name }) => ({ label: name, value: id }));
  return (
    {
      [TYPE.boolean]: [true, false].map((value) => ({ label: value ? t().yes : t().no, value })),
      [TYPE.user]: named(view.members),
      [TYPE.channel]: named(view.channels),
      [TYPE.role]: named(view.roles),
      [TYPE.mentionable]: named([...view.members, ...view.roles]),
    }[type] ?? (choices?.length ? choices : undefined)
  );
}

/** As in Discord, a picked suggestion shows its name but sends its value. */
function suggesting(command, option, control, typed, plainValues) {
  const extra = h('div.row', { role: 'listbox', 'aria-label': `${option.label}…` });
  let picked;
  const suggestion = ({ name, value }) => {
    const onclick = () => {
      picked = value;
      control.value = control.type === 'number' ? value : name;
      extra.replaceChildren();
    };
    return h('button.chip', { type: 'button', role: 'option', onclick }, name);
  };
  const suggest = async () => {
    const { value } = control;
    const details = { name: command.name, option: option.name, typed: value, values: plainValues() };
    const { choices = [] } = await request('autocomplete', details);
    if (control.value === value) extra.replaceChildren(...choices.map(suggestion));
  };
  control.addEventListener('focus', suggest);
  control.addEventListener('input', () => {
    picked = undefined;
    suggest();
  });
  return { control, extra, read: () => picked ?? typed() };
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
