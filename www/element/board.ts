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
/** A click within this many milliseconds of a release is that pointer's own. */
const CLICK_DELAY = 500;

export function board(session: Session, isGoal: boolean): HTMLElement {
  const { lab, screen } = session;
  const surface = new Surface();
  const letters = () => (isGoal ? session.status.goal : session.status.state);
  const isHandled = () => session.status.mode === "edit" || (session.status.mode === "play" && !isGoal);
  let buttons: HTMLButtonElement[] = [];
  let grips: ArrayLike<number> = [];
  always(() => (grips = isHandled() ? lab.grips(isGoal) : []));

  /** The one pointer that is down, the button that it went down on, and whether it has dragged. */
  let pointer: { id: number; button: Element; dragging: boolean } | undefined;
  let releasedAt = -Infinity;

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
        // Pointers tap on release, because browsers drop the click of a tap that follows a flick.
        // This is for keys and for assistive technology.
        onclick: ({ detail, timeStamp }) => (!detail || timeStamp - releasedAt > CLICK_DELAY) && tap(index),
      },
      h("span", { class: "grip", "--share": () => grips[index] ?? 0 }),
    );
  }

  const isOnGrip = (event: Event) => (event.target as Element).matches(".grip");

  function press(event: PointerEvent): void {
    const button = (event.target as Element).closest("button");
    if (!button || !isHandled() || !event.isPrimary || event.button) return;
    pointer = { id: event.pointerId, button, dragging: false };
    // Away from a stack, a finger may tap or scroll, but not drag.
    if (event.pointerType === "touch" && !isOnGrip(event)) return;
    event.stopPropagation();
    button.setPointerCapture(event.pointerId);
    const slack = event.pointerType === "mouse" ? MOUSE_SLACK : FINGER_SLACK;
    session.act(() => lab.press(isGoal, ...surface.pointOf(event), slack));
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
    const { button, dragging } = pointer;
    pointer = undefined;
    releasedAt = event.timeStamp;
    session.act(() => lab.release(isGoal));
    const [x, y] = surface.pointOf(event);
    const peg = Math.floor((x / surface.width) * buttons.length);
    if (!dragging && buttons[peg] === button) tap(peg, y);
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
      // The capture passes from a touched grip to its button, which is no loss.
      onlostpointercapture: (event) => isOnGrip(event) || cancel(event),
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
