import type { Button, Menu, Modal, Row } from '../../messages/payloads.js';

const STYLES = { primary: 1, plain: 2, go: 3, danger: 4 } as const;
const ANY_SCENE = '-';

export function button(id: string, label: string, style: keyof typeof STYLES = 'plain', disabled = false): Button {
  return { type: 2, style: STYLES[style], custom_id: id, label, ...(disabled && { disabled }) };
}

export function row(...components: (Button | false)[]): Row {
  return { type: 1, components: components.filter((component) => component !== false) };
}

/** No row at all when there is nothing to pick. */
export function menu(id: string, placeholder: string, options: Menu['options']): Row[] {
  return options.length > 0 ? [{ type: 1, components: [{ type: 3, custom_id: id, placeholder, options }] }] : [];
}

interface Field {
  id: string;
  label: string;
  length: number;
  description?: string;
  placeholder?: string;
  value?: string;
  /** Several lines, and may be left empty. */
  list?: boolean;
}

export function modal(id: string, title: string, ...fields: Field[]): Modal {
  return {
    custom_id: id,
    title,
    components: fields.map(({ id: custom_id, label, length, description, placeholder, value, list }) => ({
      type: 18,
      label,
      description,
      component: { type: 4, custom_id, style: list ? 2 : 1, max_length: length, required: !list, placeholder, value },
    })),
  };
}

/** Makes the ids of a game's controls. They carry their game and scene, so that a stale one can be told. */
export function controlsOf(gameId: string, scene: number | null) {
  return (action: string, ...details: (string | number)[]) =>
    ['game', gameId, scene ?? ANY_SCENE, action, ...details].join(':');
}

export interface ControlId {
  gameId: string;
  scene: number | undefined;
  action: string;
  details: string[];
}

export function readControl([gameId = '', scene = '', action = '', ...details]: string[]): ControlId {
  return { gameId, scene: scene === ANY_SCENE ? undefined : Number(scene), action, details };
}
