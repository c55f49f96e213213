import type { PageState } from '../playground-guild.js';
import type { PageRequest, PageUpdate } from '../tab.js';
import { $ } from './dom.js';

const RETRY_MS = 500;
const CLOSED: PageUpdate = { error: 'closed' };

/** What the current player sees, as the server last sent it. Nothing is drawn before it first arrives. */
export let state: PageState;

let socket: WebSocket;
const waiting = new Map<number | undefined, (answer: PageUpdate) => void>();
let lastId = 0;
let alertTimer: number | undefined;

/** Connects, and does so again whenever the connection is lost. */
export function connect(listeners: Record<'onOpen' | 'onState' | 'onClose', () => void>): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.addEventListener('open', listeners.onOpen);
  socket.addEventListener('close', () => {
    for (const resolve of waiting.values()) resolve(CLOSED);
    waiting.clear();
    if (state) listeners.onClose();
    whenServed(() => connect(listeners));
  });
  socket.addEventListener('message', ({ data }) => {
    const update: PageUpdate = JSON.parse(data);
    if (update.state) {
      state = update.state;
      listeners.onState();
    }
    if (update.error) warn(update.error);
    waiting.get(update.id)?.(update);
    waiting.delete(update.id);
  });
}

/** Asks over HTTP, since browsers delay a WebSocket longer after each one that failed. */
function whenServed(then: () => void): void {
  setTimeout(() => fetch('icon.svg').then(then, () => whenServed(then)), RETRY_MS);
}

export function isConnected(): boolean {
  return socket.readyState === WebSocket.OPEN;
}

/** Resolves to the server's answer: `replied`, a `dialog`, `choices`, or an `error` that is already on screen. */
export function request(action: PageRequest): Promise<PageUpdate> {
  if (!isConnected()) return Promise.resolve(CLOSED);
  socket.send(JSON.stringify({ id: ++lastId, ...action }));
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

export function warn(text: string, { lasting = false } = {}): void {
  clearWarning();
  $('#alert').textContent = text;
  if (!lasting) alertTimer = window.setTimeout(clearWarning, 6000);
}

export function clearWarning(): void {
  clearTimeout(alertTimer);
  $('#alert').replaceChildren();
}

export function look(where: { player?: string | null; channel?: string }): Promise<PageUpdate> {
  return request({ do: 'look', ...where });
}

export function currentPlayer(): string | undefined {
  return state.members.find(({ id }) => id === state.me)?.name;
}
