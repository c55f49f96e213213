import type { Choice } from '../stand-in/checks/callback.js';
import { request, state, warn } from './connection.js';
import { actions, field, interact } from './dialog.js';
import { OPTION_TYPE } from './discord-enums.js';
import { $, h } from './dom.js';
import type { OptionValues, PageCommand, PageOption } from './types.js';

const MAX_FILE_BYTES = 5_000_000;

type Value = string | number | boolean;

interface OptionInput {
  control: HTMLInputElement | HTMLSelectElement;
  /** Shown below the control. */
  extra?: HTMLElement;
  read?: () => Value | undefined;
}

export function closeOptions() {
  $('#options').replaceChildren();
}

/** Shows a command's options as a form, with the values that were already typed. */
export function openOptions(command: PageCommand, typed: OptionValues = {}) {
  const plainValues = (): OptionValues =>
    Object.fromEntries(inputs.flatMap(({ option, read }) => entry(option, read?.())));
  const inputs = command.options.map((option) => ({ option, ...input(command, option, plainValues) }));
  for (const { option, control } of inputs) if (option.name in typed) fill(control, option, typed[option.name]);
  const close = () => {
    closeOptions();
    $('#text').focus();
  };
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    const values = plainValues();
    for (const { option, control } of inputs) {
      const file = control instanceof HTMLInputElement ? control.files?.[0] : undefined;
      if (file && file.size > MAX_FILE_BYTES) return warn(state.texts.tooBig);
      if (file) values[option.name] = { name: file.name, data: await base64(file) };
    }
    close();
    await interact({ do: 'command', name: command.name, values });
  };
  const form = h(
    'form.panel',
    { 'aria-label': `/${command.label}`, onsubmit, onkeydown: ({ key }: KeyboardEvent) => key === 'Escape' && close() },
    h('p', {}, h('b', {}, `/${command.label}`), h('small', {}, command.description)),
    h(
      'div.fields',
      {},
      inputs.map(({ option, control, extra }) => h('div', {}, field(option.label, option.description, control), extra)),
    ),
    actions(state.texts.send, close),
  );
  $('#options').replaceChildren(form);
  // With nothing required, a second Enter runs the command as it is.
  form.querySelector<HTMLElement>('[required], [type="submit"]')?.focus();
}

function fill(control: OptionInput['control'], option: PageOption, value: unknown) {
  if (control instanceof HTMLInputElement) control.value = String(value);
  else control.selectedIndex = 1 + (choicesOf(option) ?? []).findIndex((choice) => choice.value === value);
}

function entry({ name }: PageOption, value: Value | undefined): [string, Value][] {
  return value === undefined || value === '' ? [] : [[name, value]];
}

function input(command: PageCommand, option: PageOption, plainValues: () => OptionValues): OptionInput {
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
  if (type === OPTION_TYPE.Attachment) return { control: h('input', { type: 'file', required }) };

  const numeric = type !== OPTION_TYPE.String;
  const limits = numeric
    ? { type: 'number', min: option.min_value, max: option.max_value, step: type === OPTION_TYPE.Integer ? 1 : 'any' }
    : { minlength: option.min_length, maxlength: option.max_length };
  const control = h('input', { required, autocomplete: 'off', ...limits });
  const typed = () => (numeric && control.value ? Number(control.value) : control.value.trim());
  return option.autocomplete ? suggesting(command, option, control, typed, plainValues) : { control, read: typed };
}

export function choicesOf({ type, choices }: PageOption): { label: string; value: Value }[] | undefined {
  const named = (list: { id: string; name: string }[]) => list.map(({ id, name }) => ({ label: name, value: id }));
  switch (type) {
    case OPTION_TYPE.Boolean:
      return [true, false].map((value) => ({ label: value ? state.texts.yes : state.texts.no, value }));
    case OPTION_TYPE.User:
      return named(state.members);
    case OPTION_TYPE.Channel:
      return named(state.channels);
    case OPTION_TYPE.Role:
      return named(state.roles);
    case OPTION_TYPE.Mentionable:
      return named([...state.members, ...state.roles]);
    default:
      return choices?.length ? choices : undefined;
  }
}

/** As in Discord, a picked suggestion shows its name but sends its value. */
function suggesting(
  command: PageCommand,
  option: PageOption,
  control: HTMLInputElement,
  typed: () => Value,
  plainValues: () => OptionValues,
): OptionInput {
  const extra = h('div.row', { role: 'listbox', 'aria-label': `${option.label}…` });
  let picked: Value | undefined;
  const suggestion = ({ name, value }: Choice) => {
    const onclick = () => {
      picked = value;
      control.value = control.type === 'number' ? String(value) : name;
      extra.replaceChildren();
    };
    return h('button.chip', { type: 'button', role: 'option', onclick }, name);
  };
  const suggest = async () => {
    const { value } = control;
    const details = { name: command.name, option: option.name, typed: value, values: plainValues() };
    const { choices = [] } = await request({ do: 'autocomplete', ...details });
    if (control.value === value) extra.replaceChildren(...choices.map(suggestion));
  };
  control.addEventListener('focus', suggest);
  control.addEventListener('input', () => {
    picked = undefined;
    suggest();
  });
  return { control, extra, read: () => picked ?? typed() };
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
