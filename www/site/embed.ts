/** The element alone, for an iframe. */

import { Frame } from "./frame.ts";
import { applyLink, readLink } from "./link.ts";

const frame = new Frame();
frame.element.before(
  Object.assign(document.createElement("h1"), { className: "unseen", textContent: document.title }),
);

function openLink(): void {
  const { link, unknown } = readLink();
  applyLink(frame.element, link);
  frame.show(unknown);
}

openLink();
addEventListener("hashchange", openLink);
