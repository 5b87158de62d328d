/** Passes the one pointer that is down on a board to Rust, which makes a drag or a tap of it. */

import type { Side } from "#wasm/glue";
import type { Controller } from "./controller.ts";
import type { Surface } from "./surface.ts";

/** How far a pointer may slip in a tap. */
const MOUSE_SLACK = 3;
const FINGER_SLACK = 8;
/** A click within this many milliseconds of a release is that pointer's own. */
const CLICK_DELAY = 500;

const isOnGrip = (event: Event) => (event.target as Element).matches(".grip");

export class BoardPointer {
  readonly #controller: Controller;
  readonly #side: Side;
  readonly #surface: Surface;
  #down: { id: number; isDragging: boolean } | undefined;
  #releasedAt = -Infinity;

  readonly listeners = {
    onPointerDown: (event: PointerEvent) => this.#press(event),
    onPointerMove: (event: PointerEvent) => this.#drag(event),
    onPointerUp: (event: PointerEvent) => this.#release(event),
    onPointerCancel: (event: PointerEvent) => this.#cancel(event),
    // The capture passes from a touched grip to its button, which is no loss.
    onLostPointerCapture: (event: PointerEvent) => isOnGrip(event) || this.#cancel(event),
    onContextMenu: (event: Event) => this.#down && event.preventDefault(),
    onTouchStart: keepTouch,
    onTouchMove: keepTouch,
  };

  constructor(controller: Controller, side: Side, surface: Surface) {
    this.#controller = controller;
    this.#side = side;
    this.#surface = surface;
  }

  /** Whether a click only follows a release. The rest come from keys and assistive technology. */
  owns({ detail, timeStamp }: MouseEvent): boolean {
    return detail > 0 && timeStamp - this.#releasedAt <= CLICK_DELAY;
  }

  #press(event: PointerEvent): void {
    const button = (event.target as Element).closest("button");
    if (!button || !event.isPrimary || event.button) return;
    this.#down = { id: event.pointerId, isDragging: false };
    // Away from a stack, a finger may tap or scroll, but not drag.
    const mayDrag = event.pointerType !== "touch" || isOnGrip(event);
    if (mayDrag) {
      event.stopPropagation();
      button.setPointerCapture(event.pointerId);
    }
    const slack = mayDrag ? (event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK) : Infinity;
    this.#controller.act((session) => session.press(this.#side, ...this.#surface.pointOf(event), slack));
  }

  #drag(event: PointerEvent): void {
    if (this.#down?.id !== event.pointerId) return;
    event.stopPropagation();
    // Only the beginning of a drag changes any text.
    const { act, guard, screen } = this.#controller;
    const run = this.#down.isDragging ? guard : act;
    this.#down.isDragging = run((session) => session.drag(this.#side, ...this.#surface.pointOf(event)));
    screen.requestFrame();
  }

  #release(event: PointerEvent): void {
    if (this.#down?.id !== event.pointerId) return;
    this.#down = undefined;
    this.#releasedAt = event.timeStamp;
    this.#controller.act((session) => session.release(this.#side, ...this.#surface.pointOf(event)));
  }

  #cancel(event: PointerEvent): void {
    if (this.#down?.id !== event.pointerId) return;
    this.#down = undefined;
    this.#controller.act((session) => session.letGo());
  }
}

/**
 * Slide decks and books turn their pages on a swipe. And a browser that takes a quick drag for a
 * fling spends the next tap on stopping it, so that a button misses its click.
 */
function keepTouch(event: TouchEvent): void {
  if (!isOnGrip(event)) return;
  event.stopPropagation();
  if (event.type === "touchmove" && event.cancelable) event.preventDefault();
}
