import { ComponentType } from 'discord-api-types/v10';
import type { Modal } from '../checks/callback.js';
import type { Message } from './message.js';

const REMEMBERED_DIALOGS = 20;

/** What a member's phone remembers, which the bot is never told. */
export class Device {
  /** By custom id. */
  readonly #dialogs = new Map<string, Modal>();
  /** What each menu of a message shows as picked, since the edit at `editedAt`. */
  readonly #menus = new WeakMap<Message, { editedAt: number | undefined; picks: Map<string, string> }>();

  /** The dialog as it appears. For a custom id that the phone has seen, that is the earlier one. */
  open(dialog: Modal): Modal {
    const shown = this.#dialogs.get(dialog.custom_id) ?? dialog;
    this.#dialogs.set(dialog.custom_id, shown);
    const [oldest] = this.#dialogs.keys();
    if (oldest && this.#dialogs.size > REMEMBERED_DIALOGS) this.#dialogs.delete(oldest);
    return shown;
  }

  /** What was written in a dialog is there again when it next opens. */
  keep(dialog: Modal, written: { custom_id: string; value: string }[]): void {
    if (!this.#dialogs.has(dialog.custom_id)) return;
    const components = dialog.components.map((part) => {
      if (part.type !== ComponentType.Label) return part;
      const value = written.find(({ custom_id }) => custom_id === part.component.custom_id)?.value;
      return { ...part, component: { ...part.component, value } };
    });
    this.#dialogs.set(dialog.custom_id, { ...dialog, components });
  }

  /** A menu keeps its pick until its message is edited, and the same pick again sends nothing. */
  pick(message: Message, menu: string, values: string[]): void {
    const { editedAt } = message;
    const known = this.#menus.get(message);
    const picks = known && known.editedAt === editedAt ? known.picks : new Map<string, string>();
    const picked = JSON.stringify(values.toSorted());
    if (picks.get(menu) === picked) throw new Error('That is already picked, so nothing is sent.');
    this.#menus.set(message, { editedAt, picks: picks.set(menu, picked) });
  }
}
