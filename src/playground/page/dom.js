export const $ = (selector) => document.querySelector(selector);

/** Makes an element. Children that are strings become text nodes, so nothing is ever parsed as HTML. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const keys = new WeakMap();

/**
 * Makes `parent` hold one child for each `[data, make]`, and remakes only those whose data changed.
 * So a live edit leaves an open menu, the focus and a revealed spoiler alone.
 */
export function sync(parent, parts) {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = parts.filter(Boolean).map(([data, make]) => {
    const key = JSON.stringify(data);
    const child = old.get(key) ?? make();
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
  return children;
}
