/** Defines `<hanoi-puzzle>`. Harmless on a server, and where it is defined already. */

import { HanoiPuzzle } from "./hanoi-puzzle.ts";
import type { HanoiEvents } from "./types.ts";

export type * from "./types.ts";
export { HanoiPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-puzzle": HanoiPuzzle;
  }
  interface GlobalEventHandlersEventMap extends HanoiEvents {}
}

if (globalThis.customElements && !customElements.get("hanoi-puzzle"))
  customElements.define("hanoi-puzzle", HanoiPuzzle);
