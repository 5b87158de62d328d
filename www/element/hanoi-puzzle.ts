import { type Mode, type Route, unpack } from "../engine/data.ts";
import { count } from "../engine/stage.ts";
import type { Count, Move, Peg, Rules } from "../library/types.ts";
import { languageOf, MESSAGES } from "../messages/index.ts";
import { adoptStyles, h } from "./dom.ts";
import { mirror } from "./mirror.ts";
import { ATTRIBUTES, type Attribute } from "./names.ts";
import { Session } from "./session.ts";
import { shell } from "./shell.ts";
import type { SavedGame } from "./types.ts";

/** A server has no DOM, and importing this must not fail there. */
const Base = globalThis.HTMLElement ?? class {};

/** `<hanoi-puzzle>`: its life cycle and its public face. `docs/embedding.md` is the reference. */
export class HanoiPuzzle extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  // These mirror their attributes; see the end of the class. Without one, they give what is in force.
  declare start: string;
  declare goal: string;
  declare disks: number;
  declare pegs: 3 | 4;
  declare rules: Rules;
  declare mode: Mode;
  declare route: Route;
  declare moves: string;
  declare panels: string;
  declare controls: "full" | "basic" | "none";
  declare hide: string;
  declare autoplay: boolean;
  declare speed: number;
  declare theme: "auto" | "light" | "dark";

  readonly #root = this.attachShadow({ mode: "open" });
  #session: Session | undefined;

  constructor() {
    super();
    // A property that was set before this class arrived would shadow its accessor. A constructor
    // that `createElement` calls may not add attributes, but there it finds none of these.
    for (const name of ATTRIBUTES) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  connectedCallback(): void {
    adoptStyles(this.#root);
    // Wait for whatever else the running script sets.
    queueMicrotask(() => {
      if (!this.isConnected) return;
      try {
        this.#ready().connect();
      } catch (error) {
        if (this.#session) throw error;
        const message = MESSAGES[languageOf(this)].noWasm;
        this.#root.replaceChildren(
          h("div", { class: "root" }, h("p", { class: "fault banner", role: "alert" }, message)),
        );
        this.dispatchEvent(
          new CustomEvent("hanoi-error", { detail: { message }, bubbles: true, composed: true }),
        );
      }
    });
  }

  disconnectedCallback(): void {
    this.#session?.disconnect();
  }

  attributeChangedCallback(name: string): void {
    this.#session?.attributes.changed(name as Attribute);
  }

  /** The arrangement on the board, in letters. */
  get state(): string {
    return this.#ready().status.state;
  }

  /** The moves made, or played back. */
  get moveCount(): bigint {
    return this.#ready().status.position;
  }

  /** The fewest moves from the start to the goal. */
  get minimum(): bigint {
    return this.#ready().status.minimum;
  }

  /** The fewest moves from the board to the goal. */
  get remaining(): bigint {
    return this.#ready().status.remaining;
  }

  /** The player's moves, as text that `check` reads. */
  get history(): string {
    return this.#ready().lab.history();
  }

  /** Whether moves are being played back, or made for the player. */
  get playing(): boolean {
    return this.#ready().status.playing;
  }

  /** What there is to watch: a route, or a list from `moves` or the check panel. */
  get watching(): Route | "list" {
    return this.#ready().status.route;
  }

  /** What is wrong with the attributes, or null. */
  get error(): string | null {
    return this.#ready().attributes.fault() || null;
  }

  /** The position in what there is to watch. */
  get step(): bigint {
    return this.#ready().status.step;
  }

  set step(position: Count) {
    mirror(this, "step", position);
  }

  /** Makes a move in play mode, and returns whether it was legal. */
  move(from: Peg, to: Peg): boolean {
    return this.#ready().act((lab) => lab.makeMove(String(from), String(to)));
  }

  undo(): void {
    this.#ready().act((lab) => lab.undo());
  }

  redo(): void {
    this.#ready().act((lab) => lab.redo(false));
  }

  reset(): void {
    this.#ready().act((lab) => lab.reset());
  }

  /** Shows and returns the next move on a shortest way; null at the goal. */
  hint(): Move | null {
    const code = this.#ready().act((lab) => lab.hint());
    return code === undefined ? null : unpack(code);
  }

  /** Plays the solution. In play mode, finishes for the player. */
  play(): void {
    this.#ready().act((lab) => lab.play());
  }

  pause(): void {
    this.#ready().act((lab) => lab.pause());
  }

  /** Goes to a position in the solution, or in play mode in the history; at most to the end. */
  seek(position: Count): void {
    this.#ready().act((lab) => lab.seek(count(position, "position")));
  }

  /** The puzzle and the game in progress. The element itself stores nothing. */
  save(): SavedGame {
    return this.#ready().save();
  }

  /** Takes up a saved game. Throws if it is none, and then changes nothing. */
  restore(saved: SavedGame): void {
    this.#ready().restore(saved);
  }

  /** The session, with every change of an attribute applied. */
  #ready(): Session {
    this.#session ??= new Session(this, (session) => this.#root.replaceChildren(shell(session)));
    this.#session.attributes.apply();
    return this.#session;
  }

  static {
    const text = (name: Attribute, inForce: (session: Session) => string) => (element: HanoiPuzzle) =>
      element.getAttribute(name) ?? inForce(element.#ready());
    const number = (name: Attribute, inForce: (session: Session) => number) => (element: HanoiPuzzle) =>
      Number(element.getAttribute(name) ?? inForce(element.#ready()));
    const getters = {
      start: text("start", ({ status }) => status.start),
      goal: text("goal", ({ status }) => status.goal),
      disks: number("disks", ({ status }) => status.start.length),
      pegs: number("pegs", ({ status }) => status.pegs),
      rules: text("rules", () => "classic"),
      mode: text("mode", () => "play"),
      route: text("route", () => "shortest"),
      moves: text("moves", () => ""),
      panels: text("panels", () => ""),
      controls: text("controls", () => "basic"),
      hide: text("hide", () => ""),
      autoplay: (element: HanoiPuzzle) => element.hasAttribute("autoplay"),
      speed: number("speed", ({ attributes }) => attributes.speed),
      theme: text("theme", () => "auto"),
    };
    for (const [name, get] of Object.entries(getters)) {
      Object.defineProperty(HanoiPuzzle.prototype, name, {
        configurable: true,
        get(this: HanoiPuzzle) {
          return get(this);
        },
        set(this: HanoiPuzzle, value: unknown) {
          mirror(this, name, value);
        },
      });
    }
  }
}
