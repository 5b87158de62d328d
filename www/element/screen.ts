/** The one owner of an element's observers, outside listeners and pending frame. */

import { Palette } from "./palette.ts";
import type { Session } from "./session.ts";

/** After a longer gap, such as a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Watched {
  resized(width: number, height: number, scale: number): void;
  paint?(): void;
}

export class Screen {
  readonly palette = new Palette(() => this.#restyle());
  animated = true;

  readonly #session: Session;
  readonly #watched = new Map<Element, Watched>();
  /** The watched boxes that have an area. */
  readonly #shown = new Set<Watched>();
  #connection: { sizes: ResizeObserver; stop: AbortController } | undefined;
  #inView = false;
  #frame = 0;
  #lastTime: number | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows the size of a box for as long as the element lives, and paints it in each frame. */
  watch(box: Element, watched: Watched): void {
    this.#watched.set(box, watched);
    this.#connection?.sizes.observe(box);
  }

  connect(): void {
    if (this.#connection) return;
    const sizes = new ResizeObserver((entries) => this.#resized(entries));
    const view = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? false;
      this.requestFrame();
    });
    const stop = new AbortController();
    stop.signal.onabort = () => {
      sizes.disconnect();
      view.disconnect();
    };
    this.#connection = { sizes, stop };
    view.observe(this.#session.host);
    for (const box of this.#watched.keys()) sizes.observe(box);
    this.#followMedia(
      () => "(prefers-reduced-motion: reduce)",
      (reduced) => (this.animated = !reduced),
      stop.signal,
    );
    this.#followMedia(() => `(resolution: ${devicePixelRatio}dppx)`, Boolean, stop.signal);
  }

  disconnect(): void {
    this.#connection?.stop.abort();
    cancelAnimationFrame(this.#frame);
    this.#connection = this.#lastTime = undefined;
    this.#inView = false;
    this.#frame = 0;
  }

  requestFrame(): void {
    if (this.#inView) this.#frame ||= requestAnimationFrame((time) => this.#runFrame(time));
  }

  #runFrame(time: number): void {
    const seconds = Math.min((time - (this.#lastTime ?? time - 16)) / 1000, LONGEST_FRAME_SECONDS);
    // The frame stays marked as pending meanwhile, so that the tick does not ask for another.
    const wasPlaying = this.#session.status.playing;
    const moving = this.#session.tick(seconds);
    this.#frame = 0;
    // The text follows in a microtask. Before the painting, it would make the canvas recompute styles.
    this.#paint();
    this.#lastTime = moving && this.#inView ? time : undefined;
    // The last tick of a playback needs one more frame, for what the text and listeners change.
    if (moving || wasPlaying) this.requestFrame();
  }

  #resized(entries: ResizeObserverEntry[]): void {
    for (const { target, contentRect } of entries) {
      const watched = this.#watched.get(target) as Watched;
      const { width, height } = contentRect;
      this.#shown[width && height ? "add" : "delete"](watched);
      const scale = target.getBoundingClientRect().width / width;
      if (width && height) watched.resized(width, height, Math.min(Math.max(scale, 1), 3));
    }
    // A hidden or moved element misses changes of colour. Painting at once avoids a stretched frame.
    this.palette.forget();
    this.#paint();
    this.#session.render();
  }

  #paint(): void {
    for (const watched of this.#shown) watched.paint?.();
  }

  #restyle(): void {
    this.palette.forget();
    this.#session.render();
  }

  /** The query is made anew after each change, since one for the pixel ratio names its value. */
  #followMedia(query: () => string, take: (matches: boolean) => unknown, signal: AbortSignal): void {
    const media = matchMedia(query());
    take(media.matches);
    this.#restyle();
    media.addEventListener("change", () => this.#followMedia(query, take, signal), { signal, once: true });
  }
}
