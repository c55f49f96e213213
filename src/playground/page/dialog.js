import { request, scrollToNewest } from './connection.js';
import { h } from './dom.js';
import { markdown } from './markdown.js';
import { t } from './strings.js';

/** Sends an interaction, and opens the dialog that the bot may answer with. */
export async function interact(action, details) {
  const answer = await request(action, details);
  if (answer.dialog) openDialog(answer.dialog);
  else if (answer.replied) scrollToNewest();
  return answer;
}

export function field(label, hint, control) {
  const id = `field-${crypto.randomUUID()}`;
  control.id = id;
  if (hint) control.setAttribute('aria-describedby', `${id}-hint`);
  return h('div.field', {}, h('label', { for: id }, label), hint && h('small', { id: `${id}-hint` }, hint), control);
}

export function actions(submitLabel, cancel) {
  return h(
    'div.actions',
    {},
    h('button.button', { type: 'button', onclick: cancel }, t().cancel),
    h('button.button.primary', { type: 'submit' }, submitLabel),
  );
}

function openDialog({ title, components }) {
  const onsubmit = async (event) => {
    event.preventDefault();
    // An inert form can't be sent twice, and keeps its text if the bot fails to answer.
    form.inert = true;
    const { error } = await interact('submit', { fields: Object.fromEntries(new FormData(form)) });
    form.inert = false;
    if (!error) dialog.close();
  };
  const parts = components.map((part) =>
    part.component
      ? field(part.label, part.description, input(part.component))
      : h('div.text', {}, markdown(part.content)),
  );
  const form = h(
    'form',
    { onsubmit },
    h('h2', {}, title),
    parts,
    actions(t().submit, () => dialog.close()),
  );
  const dialog = h('dialog', { 'aria-label': title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}

function input({ custom_id, style, placeholder, value, required, min_length, max_length }) {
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
