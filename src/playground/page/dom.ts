export type Child = Node | string | false | null | undefined | Child[];
type Listener = (event: never) => unknown;
type Attributes = Record<string, string | number | boolean | null | undefined | Listener>;
type Tag = keyof HTMLElementTagNameMap;
/** Some data, and how to make the element that shows it. */
export type Part = [data: unknown, make: () => Element] | false | '' | undefined;

export function $<T extends Element = HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

function append(element: Element, child: Child): void {
  if (Array.isArray(child)) for (const item of child) append(element, item);
  else if (child) element.append(child);
}

/** Makes an element from `tag.class`. Children that are strings become text nodes, so nothing is parsed as HTML. */
export function h<T extends Tag>(selector: T | `${T}.${string}`, attributes: Attributes = {}, ...children: Child[]) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag as T);
  if (classes.length > 0) element.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

const keys = new WeakMap<Element, string>();

/**
 * Makes `parent` hold one child for each `[data, make]`, and remakes only those whose data changed.
 * So a live edit leaves an open menu, the focus and a revealed spoiler alone.
 */
export function sync(parent: Element, parts: Part[]): Element[] {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = parts
    .filter((part) => Array.isArray(part))
    .map(([data, make]) => {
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
