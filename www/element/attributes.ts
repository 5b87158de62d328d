/** Keeps the element's attributes and its lab in step, in both directions. */

import { type Mode, type Status, type Wordings, wordingsOf } from "../engine/data.ts";
import { stage } from "../engine/stage.ts";
import { wasm } from "../engine/wasm.ts";
import type { Rules } from "../library/types.ts";
import { inBoth } from "../messages/index.ts";
import { mirror } from "./mirror.ts";
import { ATTRIBUTES, type Attribute, MODES, PANELS, type Panel, PUZZLE_ATTRIBUTES } from "./names.ts";
import type { Session } from "./session.ts";

const HIDEABLE = ["hint", "finish", "new", "minimum", "remaining"] as const;
const LONGEST_WRITTEN_LIST = 4000;
const DEFAULT_SPEED = 1.5;
export const DEFAULT_DISKS = 3;

/** Attributes that are read together, and are wrong together. */
type Group = Exclude<Attribute, (typeof PUZZLE_ATTRIBUTES)[number]> | "puzzle";

export class Attributes {
  panels: Panel[] = [];
  hidden: (typeof HIDEABLE)[number][] = [];
  controls: "basic" | "full" | "none" = "basic";
  theme: "auto" | "light" | "dark" = "auto";
  speed = DEFAULT_SPEED;
  /** The mode that the author chose, which a panel may have left. */
  authorsMode: Mode = "play";
  /** False until a valid puzzle has been given. The lab's own is only a stand-in. */
  hasPuzzle = false;

  readonly #session: Session;
  readonly #host: HTMLElement;
  readonly #changed = new Set<Attribute>(ATTRIBUTES);
  readonly #faults = new Map<Group, Wordings>();
  #writing = false;
  /** Whether `start` and `goal` were written here, and not by the author. */
  #ownsEnds = false;

  constructor(session: Session) {
    this.#session = session;
    this.#host = session.host;
  }

  changed(name: Attribute): void {
    if (this.#writing) return;
    if (!this.#changed.size) queueMicrotask(() => this.apply());
    this.#changed.add(name);
  }

  /** What is wrong, a line for each group; empty if nothing is. */
  fault(): string {
    return [...this.#faults.values()].map((fault) => this.#session.say(fault)).join("\n");
  }

  /** Applies everything that has changed, as one action. */
  apply(): void {
    if (!this.#changed.size) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    this.#session.act(() => this.#read(changed), true);
  }

  /** Writes what the user has changed back, so that the attributes always describe the element. */
  reflect(before: Status, after: Status): void {
    if (PUZZLE_ATTRIBUTES.some((name) => name !== "disks" && before[name] !== after[name]))
      this.#writePuzzle();
    if (after.mode !== before.mode) this.#write("mode", after.mode);
    if (after.route !== before.route) this.writeWatched();
  }

  /** Writes what the user has chosen to watch. A `list` is kept if it is short enough for a link. */
  writeWatched(list?: string): void {
    const { route } = this.#session.status;
    this.#write("route", route === "once" || route === "twice" ? route : null);
    this.#write("moves", list?.trim() && list.length <= LONGEST_WRITTEN_LIST ? list : null);
    this.#write("step", null);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#write("speed", String(speed));
    this.#session.act((lab) => lab.setSpeed(speed));
  }

  /** Gives up the wrong attributes and keeps what is on the board. */
  dismissFaults(): void {
    for (const group of this.#faults.keys()) {
      if (group === "puzzle") this.#writePuzzle();
      else this.#write(group, group === "mode" ? this.#session.status.mode : null);
    }
    this.#session.render();
  }

  #read(changed: Set<Attribute>): void {
    const session = this.#session;
    const { lab } = session;
    const has = (...names: Attribute[]) => names.some((name) => changed.has(name));
    const group = (name: Group, due: boolean, read: () => void) => {
      if (!due) return;
      try {
        read();
        this.#faults.delete(name);
      } catch (thrown) {
        const fault = wordingsOf(thrown);
        this.#faults.set(name, fault);
        session.emit("hanoi-error", { message: session.say(fault) });
      }
    };
    const simple = (name: Attribute & Group, read: () => void) => group(name, has(name), read);

    const newPuzzle = has(...PUZZLE_ATTRIBUTES);
    group("puzzle", newPuzzle, () => this.#readPuzzle(has("start", "goal"), has("disks")));
    simple("mode", () => {
      this.authorsMode = this.#word("mode", MODES);
      lab.setMode(this.authorsMode);
    });
    simple("panels", () => (this.panels = this.#words("panels", PANELS)));
    simple("hide", () => (this.hidden = this.#words("hide", HIDEABLE)));
    simple("controls", () => (this.controls = this.#word("controls", ["basic", "full", "none"])));
    simple("theme", () => (this.theme = this.#word("theme", ["auto", "light", "dark"])));
    simple("speed", () => this.#readSpeed());

    // The rest are about one puzzle, and wait for it.
    if (this.#faults.has("puzzle")) return;
    const newWatch = newPuzzle || has("route", "moves");
    group("route", newWatch, () => lab.watchRoute(this.#text("route") ?? "shortest"));
    group("moves", newWatch, () => this.#readMoves());
    group("step", newWatch || has("step"), () => {
      if (this.#text("step") !== undefined) lab.setStep(this.#count("step"));
    });
    if (newWatch || has("autoplay", "mode", "step")) {
      const wanted = this.#host.hasAttribute("autoplay");
      if (lab.status().mode === "watch" && (wanted || has("autoplay"))) wanted ? lab.play() : lab.pause();
    }
  }

  #readPuzzle(newEnds: boolean, newDisks: boolean): void {
    if (newEnds) this.#ownsEnds = false;
    if (newDisks && this.#ownsEnds && this.#text("disks")) {
      // The author cannot know of ends that the user has set, so `disks` replaces them.
      this.#write("start", null);
      this.#write("goal", null);
    }
    const [start, goal, rules] = [this.#text("start"), this.#text("goal"), this.#text("rules") as Rules];
    const number = (name: Attribute) => (this.#text(name) === undefined ? undefined : this.#count(name));
    const disks = number("disks") ?? ((start ?? goal) ? undefined : DEFAULT_DISKS);
    stage(start, goal, { disks, pegs: number("pegs") as 3 | 4 | undefined, rules });
    this.#session.lab.load();
    this.hasPuzzle = true;
  }

  #readSpeed(): void {
    const text = this.#text("speed");
    const speed = Number(text?.normalize("NFKC") ?? DEFAULT_SPEED);
    if (!(speed > 0 && speed < Infinity)) throw { messages: inBoth((t) => t.badSpeed(text ?? "")) };
    this.speed = speed;
    this.#session.lab.setSpeed(speed);
  }

  #readMoves(): void {
    const list = this.#text("moves");
    if (list === undefined) return;
    const { verdict, message } = this.#session.watchList(list);
    // Its legal beginning can still be watched.
    if (verdict === "illegal") throw { messages: message };
  }

  /** An empty attribute is as good as none, as templates often leave them. */
  #text(name: Attribute): string | undefined {
    const text = this.#host.getAttribute(name);
    return text?.trim() ? text : undefined;
  }

  #count(name: Attribute): bigint {
    try {
      return wasm().parseCount(this.#text(name) ?? "");
    } catch (thrown) {
      const { en, zh } = wordingsOf(thrown);
      throw { messages: { en: `${name}: ${en}`, zh: `${name}：${zh}` } };
    }
  }

  #words<Word extends string>(name: Attribute, known: readonly Word[]): Word[] {
    const words = (this.#text(name)
      ?.normalize("NFKC")
      .toLowerCase()
      .match(/[^\s,;\u3001]+/g) ?? []) as Word[];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown) throw { messages: inBoth((t) => t.unknownWord(name, unknown, known.join(", "))) };
    return [...new Set(words)];
  }

  /** One of the known words; the first is the default. */
  #word<const Word extends string>(name: Attribute, known: readonly [Word, ...Word[]]): Word {
    return this.#words(name, known)[0] ?? known[0];
  }

  #writePuzzle(): void {
    const { start, goal, pegs, rules } = this.#session.status;
    this.#write("start", start);
    this.#write("goal", goal);
    this.#write("disks", null);
    this.#write("pegs", pegs === 3 ? null : String(pegs));
    this.#write("rules", rules === "classic" ? null : rules);
    this.writeWatched();
    this.#faults.delete("puzzle");
    this.#ownsEnds = this.hasPuzzle = true;
  }

  #write(name: Attribute, value: string | null): void {
    this.#writing = true;
    mirror(this.#host, name, value);
    this.#writing = false;
    this.#faults.delete(name as Group);
  }
}
