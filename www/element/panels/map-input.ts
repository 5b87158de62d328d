/** Pointers, the wheel and keys on the map. */

import type { MapView } from "../../engine/wasm.ts";
import type { Props } from "../dom.ts";
import type { Session } from "../session.ts";
import type { Surface } from "../surface.ts";
import { consume, keys } from "../widgets.ts";

type Point = [number, number];

const KEY_PAN = 48;

interface Changes {
  /** The view has been panned or zoomed. */
  moved(): void;
  /** The arrangement under the pointer is another, or none. */
  pointed(letters: string | undefined): void;
}

export function mapInput(
  session: Session,
  view: MapView,
  surface: Surface,
  changes: Changes,
): { listeners: Props; zoomToBoard(factor: number): void } {
  const { lab } = session;
  const down = new Map<number, Point>();
  let holdsMarker = false;

  function pan(x: number, y: number): void {
    view.pan(x, y);
    changes.moved();
  }

  function zoom(factor: number, about: Point): void {
    view.zoom(factor, ...about);
    changes.moved();
    session.render();
  }

  function zoomToBoard(factor: number): void {
    view.zoomToBoard(lab, factor);
    changes.moved();
    session.render();
  }

  function pointAway(): void {
    view.pointAway();
    holdsMarker = false;
    changes.pointed(undefined);
  }

  function onPointerMove(event: PointerEvent): void {
    const [x, y] = surface.pointOf(event);
    const last = down.get(event.pointerId);
    if (last) down.set(event.pointerId, [x, y]);
    if (!last || holdsMarker) {
      changes.pointed(view.pointAt(x, y));
      return;
    }
    event.stopPropagation();
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    pan((x - last[0]) / down.size, (y - last[1]) / down.size);
    if (!other) return;
    const reach = (point: Point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    zoom(reach([x, y]) / reach(last), [(x + other[0]) / 2, (y + other[1]) / 2]);
  }

  /** With Shift, the arrows move the pointer's ring and not the map. */
  function arrow(event: KeyboardEvent, x: number, y: number): () => void {
    return () => {
      if (!event.shiftKey) return pan(-x * KEY_PAN, -y * KEY_PAN);
      const letters = view.pointTowards(lab, x, y);
      session.announcement = letters;
      changes.pointed(letters);
    };
  }

  const put = (asGoal: boolean) =>
    session.status.mode === "edit" && (() => session.act(() => view.put(lab, asGoal)));

  const listeners: Props = {
    onpointerdown(event) {
      if (event.button) return;
      event.stopPropagation();
      const point = surface.pointOf(event);
      down.set(event.pointerId, point);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      holdsMarker = down.size === 1 && view.grab(lab, ...point);
      changes.pointed(view.pointAt(...point));
    },
    onpointermove: onPointerMove,
    onpointerup() {
      if (holdsMarker && session.status.mode === "edit") session.act(() => view.put(lab, undefined));
      holdsMarker = false;
    },
    onlostpointercapture: (event) => down.delete(event.pointerId),
    onpointercancel: pointAway,
    // A finger leaves as soon as it lifts, and what it tapped should stay on show.
    onpointerleave: (event) => event.pointerType === "touch" || pointAway(),
    onblur: pointAway,
    onwheel(event) {
      // Otherwise the map would trap a reader who is scrolling past. A trackpad's pinch comes with Ctrl.
      if (!event.ctrlKey && !(event.currentTarget as Element).matches(":focus")) return;
      const lines = event.deltaMode ? event.deltaY : event.deltaY / 33;
      consume(event, () => zoom(1.25 ** -Math.max(Math.min(lines, 4), -4), surface.pointOf(event)));
    },
    ondblclick: (event) => zoom(2, surface.pointOf(event)),
    onkeydown: (event) =>
      keys(() => ({
        ArrowLeft: arrow(event, -1, 0),
        ArrowRight: arrow(event, 1, 0),
        ArrowUp: arrow(event, 0, -1),
        ArrowDown: arrow(event, 0, 1),
        "+": () => zoomToBoard(2),
        "=": () => zoomToBoard(2),
        "-": () => zoomToBoard(0.5),
        0: () => zoomToBoard(0),
        s: put(false),
        g: put(true),
      }))(event),
  };
  return { listeners, zoomToBoard };
}
