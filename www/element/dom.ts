/**
 * Builds DOM in which any attribute or child may be a function. Those are called again on each
 * update, and the DOM is touched only where the result has changed. Text is only ever set as text.
 */

import { mirror } from "./mirror.ts";
import css from "./styles/index.css";

type Value = string | number | boolean | null | undefined;
export type Live<T> = T | (() => T);
export type Child = Node | Live<Value>;
type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};
export type Props = Listeners & { [name: string]: unknown };

let collecting: (() => void)[] = [];

/** Runs `build`, and returns a function that updates what it made. */
export function scope(build: () => void): () => void {
  const outer = collecting;
  const own: (() => void)[] = [];
  collecting = own;
  try {
    build();
  } finally {
    collecting = outer;
  }
  return () => {
    for (const update of own) update();
  };
}

/** Runs on every update of the enclosing scope. */
export function always(update: () => void): void {
  collecting.push(update);
}

/** Runs `apply` on the first update, and then whenever `read` gives another value. */
export function follow<T>(read: () => T, apply: (value: T) => void): void {
  let last: T | typeof follow = follow;
  always(() => {
    const value = read();
    if (value === last) return;
    last = value;
    apply(value);
  });
}

function bind(value: Live<Value>, apply: (value: Value) => void): void {
  if (typeof value === "function") follow(value, apply);
  else apply(value);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, prop] of Object.entries(props)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), prop as EventListener);
    else bind(prop as Live<Value>, (value) => setProp(element, name, value));
  }
  for (const child of children) {
    if (child instanceof Node) element.append(child);
    else {
      const text = element.appendChild(new Text());
      bind(child, (value) => (text.data = value === false ? "" : String(value ?? "")));
    }
  }
  return element;
}

function setProp(element: HTMLElement, name: string, value: Value): void {
  // A content security policy forbids the style attribute, but not the CSSOM.
  if (name.startsWith("--")) element.style.setProperty(name, String(value));
  // ARIA spells its booleans out.
  else mirror(element, name, name.startsWith("aria-") && typeof value === "boolean" ? String(value) : value);
}

/** Content that is built when it is first shown, and is kept, without updates, while it is hidden. */
export function when(shown: () => unknown, build: () => Node): HTMLElement {
  const holder = h("div", { class: "holder", hidden: () => !shown() });
  let update: (() => void) | undefined;
  always(() => {
    if (!shown()) return;
    update ??= scope(() => holder.append(build()));
    update();
  });
  return holder;
}

/** Content that is built anew whenever its key changes. */
export function keyed(key: () => unknown, build: () => Node[]): HTMLElement {
  const holder = h("div", { class: "holder" });
  let update: () => void;
  follow(key, () => (update = scope(() => holder.replaceChildren(...build()))));
  always(() => update());
  return holder;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** One constructed sheet serves every element of a document, and needs no `style-src`. */
export function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
