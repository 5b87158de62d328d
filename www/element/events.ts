/** The element's DOM events. They wait here until Rust has returned, because listeners call back in. */

import type { SessionEvent } from "#wasm/glue";
import { withEngine } from "../engine/wasm.ts";
import type { Controller } from "./controller.ts";
import type { HanoiDetails } from "./types.ts";

export class Outbox {
  readonly #host: HTMLElement;
  readonly #waiting: Event[] = [];
  #isDelivering = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  add<Type extends keyof HanoiDetails>(type: Type, detail: HanoiDetails[Type]): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Adds the public form of a session's event, if it has one. */
  tell(event: SessionEvent, { view, say }: Controller): void {
    if (event.kind === "moved") {
      const { step, source } = event;
      this.add("hanoi-move", {
        ...step,
        state: view.state,
        // On four pegs this takes a search, which a playback must not pay for in every frame.
        get remaining() {
          return withEngine((engine) => engine.distance({ ...view.puzzle, start: view.state }, false));
        },
        source,
      });
    } else if (event.kind === "refused") {
      this.add("hanoi-illegal", { from: event.from, to: event.to, reason: say(event.reason) });
    } else if (event.kind === "solved") {
      const { kind: _, ...detail } = event;
      this.add("hanoi-solved", detail);
    } else if (event.kind === "changed") {
      this.add("hanoi-change", { ...view.puzzle });
    }
  }

  /** Events that a listener causes are sent after the one that it is handling. */
  deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift())
      this.#host.dispatchEvent(event);
    this.#isDelivering = false;
  }
}
