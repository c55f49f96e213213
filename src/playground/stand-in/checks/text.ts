import { ComponentType } from 'discord-api-types/v10';
import { type Component, type Control, partsOf } from './components.js';
import type { Embed } from './message.js';

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((text) => text || []);
}

/** Everything that a message says, a part per line, with buttons as `[Label]` and menus as `[Placeholder: a | b]`. */
export function textOf(message: { content: string; embeds: Embed[]; components: Component[] }): string {
  const label = (control: Control) =>
    control.type === ComponentType.Button
      ? `[${control.label ?? control.emoji?.name}]`
      : `[${control.placeholder ?? ''}: ${control.options.map(({ label }) => label).join(' | ')}]`;
  const parts = partsOf(message.components).map((part) => {
    if (part.type === ComponentType.ActionRow) return part.components.map(label).join(' ');
    return part.type === ComponentType.TextDisplay && part.content;
  });
  return [message.content, ...message.embeds.flatMap(embedTexts), ...parts].filter(Boolean).join('\n');
}
