import { $ } from './dom.js';

/** In a race, a letter that misses the composer is a letter lost. */
export function keepComposerFocused() {
  const text = $('#text');

  // A press would take the focus, and close a phone's keyboard.
  $('main').addEventListener('mousedown', (event) => {
    if (document.activeElement === text && isIn(event.target, 'button, #picker')) event.preventDefault();
  });

  // As in Discord, typing anywhere writes a message. A space still presses the button that has the focus.
  document.addEventListener('keydown', ({ key, ctrlKey, metaKey, target }) => {
    const writes = /^(\S|Dead)$/u.test(key) && !ctrlKey && !metaKey;
    if (writes && !isIn(target, 'dialog, #options, select')) text.focus();
  });
}

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
