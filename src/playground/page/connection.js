import { $ } from './dom.js';

/** What the current player sees, as the server last sent it. */
export const view = { locale: 'en-US' };

const socket = new WebSocket(`ws://${location.host}/`);
const waiting = new Map();
let lastId = 0;
let alertTimer;

export function connect({ onOpen, onView, onClose }) {
  socket.addEventListener('open', onOpen);
  socket.addEventListener('close', onClose);
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.view) {
      Object.assign(view, message.view);
      onView();
    }
    if (message.error) warn(message.error);
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });
}

/** Resolves to the server's answer: `replied`, a `dialog`, `choices`, or an `error` that is already on screen. */
export function request(action, details) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: 'closed' });
  socket.send(JSON.stringify({ id: ++lastId, do: action, ...details }));
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

export function warn(text, { lasting = false } = {}) {
  clearTimeout(alertTimer);
  $('#alert').textContent = text;
  if (!lasting) alertTimer = setTimeout(() => $('#alert').replaceChildren(), 6000);
}

export function look(where) {
  return request('look', where);
}

export function scrollToNewest() {
  // The scroller is reversed, so 0 is its bottom.
  $('#scroller').scrollTop = 0;
}
