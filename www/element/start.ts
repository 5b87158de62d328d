/** Starts an element that has been connected, or says why it cannot start here. */

import { engine } from "../engine/wasm.ts";
import { elementWords } from "../messages/element.ts";
import { languageOf } from "../messages/languages.ts";
import type { Controller } from "./controller.ts";
import { Outbox } from "./events.ts";
import css from "./styles/index.css";

const sheets = new WeakMap<Document, CSSStyleSheet>();

export function start(host: HTMLElement, ready: () => Controller): void {
  const root = host.shadowRoot as ShadowRoot;
  const obstacle = findObstacle();
  if (!obstacle) {
    adoptStyles(root);
    ready().connect();
    return;
  }
  const message = elementWords(languageOf(host))[obstacle];
  root.innerHTML = '<p role="alert"></p>';
  root.firstChild?.appendChild(new Text(message));
  const outbox = new Outbox(host);
  outbox.add("hanoi-error", { message });
  outbox.deliver();
}

function findObstacle(): "oldBrowser" | "noWasm" | undefined {
  // Every browser that has both of these has all the rest, but for the case below.
  if (!("adoptedStyleSheets" in document) || !CSS.supports("color", "color-mix(in oklch, red, red)"))
    return "oldBrowser";
  try {
    engine();
    return undefined;
  } catch (error) {
    // Chrome before 115 refuses to compile this much synchronously.
    return error instanceof RangeError ? "oldBrowser" : "noWasm";
  }
}

/** One constructed sheet serves every element of a document, and needs no `style-src`. */
function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
