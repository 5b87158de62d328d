/** A board: its canvas, a button over each peg, and the pointers and keys that reach them. */

import { PEGS } from "../engine/data.ts";
import type { Peg } from "../library/types.ts";
import { always, h, keyed } from "./dom.ts";
import type { Session } from "./session.ts";
import { Surface } from "./surface.ts";
import { keys } from "./widgets.ts";

/** How far a pointer may slip in a tap. */
const MOUSE_SLACK = 3;
const FINGER_SLACK = 8;

export function board(session: Session, isGoal: boolean): HTMLElement {
  const { lab, screen } = session;
  const surface = new Surface();
  const letters = () => (isGoal ? session.status.goal : session.status.state);
  const isHandled = () => session.status.mode === "edit" || (session.status.mode === "play" && !isGoal);
  let buttons: HTMLButtonElement[] = [];
  let grips: ArrayLike<number> = [];
  always(() => (grips = isHandled() ? lab.grips(isGoal) : []));

  /** The one pointer that is down, and whether it has begun to drag. */
  let pointer: { id: number; dragging: boolean } | undefined;
  /** Some browsers follow a drag with a click. */
  let justDragged = false;

  const tap = (peg: number, y?: number) => session.act(() => lab.tap(isGoal, peg, y));
  const aim = (peg: number) => session.status.holding && session.act(() => lab.aim(isGoal, peg));

  function pegButton(peg: Peg, index: number): HTMLButtonElement {
    const disks = () =>
      [...letters()].flatMap((letter, below) => (letter === peg ? below + 1 : [])).reverse();
    const isFigure = () => isGoal || session.attributes.controls === "none";
    return h(
      "button",
      {
        type: "button",
        "data-peg": peg,
        "aria-label": () => session.t.stack(peg, disks()),
        tabindex: () => (isHandled() || (index === 0 && !isFigure()) ? 0 : -1),
        onfocus: () => aim(index),
        onpointerenter: () => aim(index),
        onclick(event) {
          // A click from the keyboard has no detail, and no position.
          if (!event.detail) tap(index);
          else if (!justDragged) tap(index, surface.pointOf(event)[1]);
        },
      },
      h("span", { class: "grip", "--share": () => grips[index] ?? 0 }),
    );
  }

  const isOnGrip = (event: Event) => (event.target as Element).matches(".grip");

  function press(event: PointerEvent): void {
    justDragged = false;
    const isFinger = event.pointerType !== "mouse";
    if (
      !isHandled() ||
      !event.isPrimary ||
      event.button ||
      (event.pointerType === "touch" && !isOnGrip(event))
    )
      return;
    event.stopPropagation();
    pointer = { id: event.pointerId, dragging: false };
    // Captured by the button, so that a tap still ends in a click on it.
    (event.target as Element).setPointerCapture(event.pointerId);
    session.act(() => lab.press(isGoal, ...surface.pointOf(event), isFinger ? FINGER_SLACK : MOUSE_SLACK));
  }

  function drag(event: PointerEvent): void {
    if (pointer?.id !== event.pointerId) return;
    event.stopPropagation();
    if (!lab.drag(isGoal, ...surface.pointOf(event))) return;
    if (pointer.dragging) screen.requestFrame();
    else {
      pointer.dragging = true;
      session.act(() => {});
    }
  }

  function release(event: PointerEvent): void {
    if (pointer?.id !== event.pointerId) return;
    drag(event);
    justDragged = pointer.dragging;
    pointer = undefined;
    session.act(() => lab.release(isGoal));
  }

  function cancel(event: PointerEvent): void {
    if (pointer?.id !== event.pointerId) return;
    pointer = undefined;
    session.act(() => lab.letGo());
  }

  function keyActions(): Record<string, (() => unknown) | false> {
    if (!isHandled()) return {};
    const { holding, mode } = session.status;
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    const focus = (index: number) => buttons.at(index % buttons.length)?.focus();
    const dig = (deeper: boolean) => () => session.act(() => lab.dig(isGoal, deeper));
    const digs = holding && mode === "edit";
    const actions = {
      ArrowLeft: () => focus(focused - 1),
      ArrowRight: () => focus(focused + 1),
      ArrowUp: digs ? dig(false) : () => holding || tap(focused),
      ArrowDown: digs ? dig(true) : () => holding && tap(focused),
    };
    const byName = buttons.flatMap((_, index) =>
      [`${index + 1}`, "abcd"[index]].map((key) => [
        key,
        () => {
          focus(index);
          tap(index);
        },
      ]),
    );
    return { ...actions, ...Object.fromEntries(byName) };
  }

  const node = h(
    "div",
    {
      class: "board",
      part: isGoal ? "goal" : "board",
      role: "group",
      "aria-label": () => session.t[isGoal ? "goal" : session.status.mode === "edit" ? "start" : "board"],
      "data-handled": isHandled,
      onpointerdown: press,
      onpointermove: drag,
      onpointerup: release,
      onpointercancel: cancel,
      onlostpointercapture: cancel,
      oncontextmenu: (event) => pointer && event.preventDefault(),
      onkeydown: keys(keyActions),
    },
    surface.canvas,
    keyed(
      () => session.status.pegs,
      () => (buttons = PEGS.slice(0, session.status.pegs).map(pegButton)),
    ),
  );
  // Slide decks and books turn their pages on a swipe.
  for (const type of ["touchstart", "touchmove"]) {
    node.addEventListener(type, (event) => isOnGrip(event) && event.stopPropagation(), { passive: true });
  }

  const fit = () => lab.resize(isGoal, surface.width, surface.height, screen.animated);
  always(fit);
  screen.watch(node, {
    resized(...size) {
      surface.setSize(...size);
      fit();
    },
    paint: () => lab.paint(isGoal, surface.begin(), screen.palette.colours(letters().length)),
  });
  return node;
}
