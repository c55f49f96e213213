import type { Modal } from '../stand-in/checks/callback.js';
import type { PageRequest, PageUpdate } from '../tab.js';
import { request, state } from './connection.js';
import { COMPONENT } from './discord-enums.js';
import { h } from './dom.js';
import { scrollToNewest } from './follow.js';
import { markdown } from './markdown.js';

type TextInput = Extract<Modal['components'][number], { label: string }>['component'];

/** Sends an interaction, and opens the dialog that the bot may answer with. */
export async function interact(action: PageRequest): Promise<PageUpdate> {
  const answer = await request(action);
  if (answer.dialog) openDialog(answer.dialog);
  else if (answer.replied) scrollToNewest();
  return answer;
}

export function field(label: string, hint: string | null | undefined, control: HTMLElement) {
  const id = `field-${crypto.randomUUID()}`;
  control.id = id;
  if (hint) control.setAttribute('aria-describedby', `${id}-hint`);
  return h('div.field', {}, h('label', { for: id }, label), hint && h('small', { id: `${id}-hint` }, hint), control);
}

export function actions(submitLabel: string, cancel: () => void) {
  return h(
    'div.actions',
    {},
    h('button.button', { type: 'button', onclick: cancel }, state.texts.cancel),
    h('button.button.primary', { type: 'submit' }, submitLabel),
  );
}

function openDialog({ title, components }: Modal) {
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    // An inert form can't be sent twice, and keeps its text if the bot fails to answer.
    form.inert = true;
    const { error } = await interact({
      do: 'submit',
      fields: Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])),
    });
    form.inert = false;
    if (!error) dialog.close();
  };
  const parts = components.map((part) =>
    part.type === COMPONENT.Label
      ? field(part.label, part.description, input(part.component))
      : h('div.text', {}, markdown(part.content)),
  );
  const form = h(
    'form',
    { onsubmit },
    h('h2', {}, title),
    parts,
    actions(state.texts.submit, (): void => dialog.close()),
  );
  const dialog = h('dialog', { 'aria-label': title, onclose: (): void => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}

function input({ custom_id, style, placeholder, value, required, min_length, max_length }: TextInput) {
  const element = h(style === 2 ? 'textarea' : 'input', {
    name: custom_id,
    placeholder,
    required: required !== false,
    minlength: min_length,
    maxlength: max_length ?? 4000,
    autocomplete: 'off',
  });
  element.value = value ?? '';
  return element;
}
