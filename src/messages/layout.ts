import {
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Body } from './payloads.js';

/** Tells one card from another in a channel's history. */
export interface Signature {
  /** The same in every revision of a card. */
  heading: string;
  /** The id of its first control, which names its game. */
  control?: string;
}

/** A message in Discord's layout components. */
export function layoutOf({ color, text, image, prompt, rows = [], upload }: Body) {
  const parts: APIComponentInContainer[] = [{ type: ComponentType.TextDisplay, content: text }];
  if (image) {
    const items = [{ media: { url: image.url }, description: image.description }];
    parts.push({ type: ComponentType.MediaGallery, items });
  } else if (upload) parts.push({ type: ComponentType.File, file: { url: `attachment://${upload.name}` } });
  if (prompt) parts.push({ type: ComponentType.TextDisplay, content: prompt });
  parts.push(...rows);
  const components: APIMessageTopLevelComponent[] =
    color === undefined ? parts : [{ type: ComponentType.Container, accent_color: color, components: parts }];
  return { flags: MessageFlags.IsComponentsV2 as const, components };
}

/** A message from an earlier release has content or embeds, which must go for it to take layout components. */
export function editedLayoutOf(body: Body) {
  return { ...layoutOf(body), content: null, embeds: [], ...(body.upload === null && { attachments: [] }) };
}

export function signatureOf({ components = [] }: { components?: APIMessageTopLevelComponent[] }): Signature {
  const parts = components.flatMap((part) => (part.type === ComponentType.Container ? part.components : part));
  const text = parts.find((part) => part.type === ComponentType.TextDisplay)?.content ?? '';
  const [control] = parts.find((part) => part.type === ComponentType.ActionRow)?.components ?? [];
  return {
    heading: text.split('\n', 2).join('\n').trim(),
    control: control && 'custom_id' in control ? control.custom_id : undefined,
  };
}
