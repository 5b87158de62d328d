/** Pointers, the wheel and keys on the map. */

import type { Session, Side } from "#wasm/glue";
import type { Controller } from "../controller.ts";
import { consume, handleKey } from "../keys.ts";
import type { Surface } from "../surface.ts";

type Point = [number, number];

const KEY_PAN = 48;

export class MapInput {
  /** Counts the pans and zooms, after which the graph has to be painted again. */
  cameraMoves = 0;

  readonly #controller: Controller;
  readonly #surface: Surface;
  readonly #down = new Map<number, Point>();
  #holdsMarker = false;

  readonly listeners = {
    onPointerDown: (event: PointerEvent) => this.#press(event),
    onPointerMove: (event: PointerEvent) => this.#move(event),
    onPointerUp: () => this.#release(),
    onLostPointerCapture: (event: PointerEvent) => this.#down.delete(event.pointerId),
    onPointerCancel: () => this.#pointAway(),
    // A finger leaves as soon as it lifts, and what it tapped should stay on show.
    onPointerLeave: (event: PointerEvent) => event.pointerType === "touch" || this.#pointAway(),
    onBlur: () => this.#pointAway(),
    onWheel: (event: WheelEvent) => this.#wheel(event),
    onDblClick: (event: MouseEvent) => this.#zoom(2, this.#surface.pointOf(event)),
    onKeyDown: (event: KeyboardEvent) => this.#key(event),
  };

  constructor(controller: Controller, surface: Surface) {
    this.#controller = controller;
    this.#surface = surface;
  }

  zoomToBoard(factor: number): void {
    this.#moveCamera((session) => session.zoomMapToBoard(factor));
  }

  #moveCamera(move: (session: Session) => void): void {
    this.cameraMoves++;
    this.#controller.act(move);
  }

  #zoom(factor: number, about: Point): void {
    this.#moveCamera((session) => session.zoomMap(factor, ...about));
  }

  #press(event: PointerEvent): void {
    if (event.button) return;
    event.stopPropagation();
    const point = this.#surface.pointOf(event);
    this.#down.set(event.pointerId, point);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#controller.act((session) => {
      this.#holdsMarker = this.#down.size === 1 && session.grabMarker(...point);
      session.pointAt(...point);
    });
  }

  #move(event: PointerEvent): void {
    const [x, y] = this.#surface.pointOf(event);
    const last = this.#down.get(event.pointerId);
    if (last) this.#down.set(event.pointerId, [x, y]);
    if (!last || this.#holdsMarker) {
      this.#controller.act((session) => session.pointAt(x, y));
      return;
    }
    event.stopPropagation();
    const fingers = this.#down.size;
    this.#moveCamera((session) => session.panMap((x - last[0]) / fingers, (y - last[1]) / fingers));
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const reach = (point: Point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    this.#zoom(reach([x, y]) / reach(last), [(x + other[0]) / 2, (y + other[1]) / 2]);
  }

  #release(): void {
    if (this.#holdsMarker) this.#controller.act((session) => session.putMarker());
    this.#holdsMarker = false;
  }

  #pointAway(): void {
    this.#holdsMarker = false;
    this.#controller.act((session) => session.pointAway());
  }

  #wheel(event: WheelEvent): void {
    // Otherwise the map would trap a reader who is scrolling past. A trackpad's pinch comes with Ctrl.
    if (!event.ctrlKey && !(event.currentTarget as Element).matches(":focus")) return;
    const lines = event.deltaMode ? event.deltaY : event.deltaY / 33;
    consume(event, () => this.#zoom(1.25 ** -Math.max(Math.min(lines, 4), -4), this.#surface.pointOf(event)));
  }

  #key(event: KeyboardEvent): void {
    const controller = this.#controller;
    // With Shift, the arrows move the pointer's ring and not the map.
    const arrow = (x: number, y: number) => () => {
      if (!event.shiftKey) return this.#moveCamera((session) => session.panMap(-x * KEY_PAN, -y * KEY_PAN));
      controller.act((session) => session.pointTowards(x, y));
      controller.announce(controller.session.mapView().pointed);
    };
    const put = (side: Side) =>
      controller.view.activity.mode === "edit" &&
      (() => controller.act((session) => session.putMarker(side)));
    handleKey(event, {
      ArrowLeft: arrow(-1, 0),
      ArrowRight: arrow(1, 0),
      ArrowUp: arrow(0, -1),
      ArrowDown: arrow(0, 1),
      "+": () => this.zoomToBoard(2),
      "=": () => this.zoomToBoard(2),
      "-": () => this.zoomToBoard(0.5),
      0: () => this.zoomToBoard(0),
      s: put("start"),
      g: put("goal"),
    });
  }
}
