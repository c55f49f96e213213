import type { PageState } from '../playground-guild.js';
import type { PageRequest, PageUpdate } from '../tab.js';
import { $ } from './dom.js';

/** What the current player sees, as the server last sent it. Nothing is drawn before it first arrives. */
export let state: PageState;

const socket = new WebSocket(`ws://${location.host}/`);
const waiting = new Map<number | undefined, (answer: PageUpdate) => void>();
let lastId = 0;
let alertTimer: number | undefined;

export function connect({ onOpen, onState, onClose }: Record<'onOpen' | 'onState' | 'onClose', () => void>): void {
  socket.addEventListener('open', onOpen);
  socket.addEventListener('close', () => state && onClose());
  socket.addEventListener('message', ({ data }) => {
    const update: PageUpdate = JSON.parse(data);
    if (update.state) {
      state = update.state;
      onState();
    }
    if (update.error) warn(update.error);
    waiting.get(update.id)?.(update);
    waiting.delete(update.id);
  });
}

/** Resolves to the server's answer: `replied`, a `dialog`, `choices`, or an `error` that is already on screen. */
export function request(action: PageRequest): Promise<PageUpdate> {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: 'closed' });
  socket.send(JSON.stringify({ id: ++lastId, ...action }));
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

export function warn(text: string, { lasting = false } = {}): void {
  clearTimeout(alertTimer);
  $('#alert').textContent = text;
  if (!lasting) alertTimer = window.setTimeout(() => $('#alert').replaceChildren(), 6000);
}

export function look(where: { player?: string | null; channel?: string }): Promise<PageUpdate> {
  return request({ do: 'look', ...where });
}

export function currentPlayer(): string | undefined {
  return state.members.find(({ id }) => id === state.me)?.name;
}

export function scrollToNewest() {
  // The scroller is reversed, so 0 is its bottom.
  $('#scroller').scrollTop = 0;
}
