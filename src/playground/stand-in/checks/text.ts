import { ComponentType } from 'discord-api-types/v10';
import type { Embed, Row } from './message.js';

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((text) => text || []);
}

/** Everything that a message says, a part per line, with buttons as `[Label]` and menus as `[Placeholder: a | b]`. */
export function textOf(message: { content: string; embeds: Embed[]; components: Row[] }): string {
  const rows = message.components.map((row) =>
    row.components
      .map((control) =>
        control.type === ComponentType.Button
          ? `[${control.label ?? control.emoji?.name}]`
          : `[${control.placeholder ?? ''}: ${control.options.map(({ label }) => label).join(' | ')}]`,
      )
      .join(' '),
  );
  return [message.content, ...message.embeds.flatMap(embedTexts), ...rows].filter(Boolean).join('\n');
}
