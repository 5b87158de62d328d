/** One element's lab. Every change goes through `act`, which then renders and tells the page. */

import type { Checked, Notice, Status, Wordings } from "../engine/data.ts";
import { stage } from "../engine/stage.ts";
import { TextSource } from "../engine/streams.ts";
import { type Lab, wasm } from "../engine/wasm.ts";
import { type Language, languageOf, MESSAGES, type Messages } from "../messages/index.ts";
import { Attributes, DEFAULT_DISKS } from "./attributes.ts";
import { scope } from "./dom.ts";
import { Screen } from "./screen.ts";
import type { HanoiDetails, PuzzleDetail, SavedGame } from "./types.ts";

export class Session {
  readonly host: HTMLElement;
  readonly lab: Lab;
  readonly attributes: Attributes;
  readonly screen: Screen;
  status: Status;
  /** Why the last action was refused, if it was. */
  refusal: Wordings | undefined;
  /** The verdict on the list that was loaded last. */
  checked: Checked | undefined;
  /** What a screen reader should say next. */
  announcement = "";
  language: Language = "en";

  readonly #build: (session: Session) => void;
  #update: (() => void) | undefined;
  #renderDue = false;
  /** Events wait here until the lab is consistent, because listeners call back in. */
  readonly #outbox: Event[] = [];
  #delivering = false;

  constructor(host: HTMLElement, build: (session: Session) => void) {
    stage(undefined, undefined, { disks: DEFAULT_DISKS });
    this.lab = new (wasm().Lab)();
    this.status = this.lab.status();
    this.host = host;
    this.attributes = new Attributes(this);
    this.screen = new Screen(this);
    this.#build = build;
  }

  /** The messages in the element's language. */
  get t(): Messages {
    return MESSAGES[this.language];
  }

  get puzzle(): PuzzleDetail {
    const { start, goal, pegs, rules } = this.status;
    return { start, goal, pegs, rules };
  }

  /** Changes whenever the puzzle does. */
  get puzzleKey(): string {
    return Object.values(this.puzzle).join();
  }

  hides(what: Attributes["hidden"][number]): boolean {
    return this.attributes.hidden.includes(what);
  }

  say(wordings: Wordings): string {
    return wordings[this.language];
  }

  connect(): void {
    this.#update ??= scope(() => this.#build(this));
    this.screen.connect();
    this.render();
  }

  disconnect(): void {
    this.screen.disconnect();
    this.lab.letGo();
    this.status = this.lab.status();
  }

  /** Runs an action on the lab. Unless it came `fromAttributes`, those are brought up to date. */
  act<Result>(action: (lab: Lab) => Result, fromAttributes = false): Result {
    const before = this.status;
    const hadPuzzle = this.attributes.hasPuzzle;
    this.language = languageOf(this.host);
    const result = action(this.lab);
    const after: Status = this.lab.status();
    this.status = after;
    if (!fromAttributes) this.attributes.reflect(before, after);

    const notices: Notice[] = this.lab.takeEvents();
    const moved = (["mode", "start", "goal", "state", "position", "route", "hints", "playing"] as const).some(
      (field) => before[field] !== after[field],
    );
    if (moved || notices.length) this.refusal = undefined;
    if (moved && !after.playing)
      this.announcement = after.hint ? this.t.hint(after.hint) : this.t.position(after);
    if (before.holding && !after.holding && !moved) this.announcement = this.t.putBack;
    for (const notice of notices) if (hadPuzzle || notice.kind !== "changed") this.#tell(notice);
    if (moved) this.emit("hanoi-update", null);
    if (fromAttributes && !hadPuzzle) this.announcement = "";

    this.render();
    this.#deliver();
    return result;
  }

  /** Lets time pass, and returns whether another frame is needed. */
  tick(seconds: number): boolean {
    return this.status.playing ? this.act((lab) => lab.tick(seconds)) : this.lab.tick(seconds);
  }

  save(): SavedGame {
    return { version: 1, ...this.puzzle, game: this.lab.save() };
  }

  restore(saved: SavedGame): void {
    this.act((lab) => {
      if (saved?.version === 1) {
        stage(saved.start, saved.goal, saved);
        if (lab.restore(String(saved.game))) return;
      }
      throw new Error("This is not a saved game of a version that this release knows.");
    });
  }

  /** Checks a list and loads its legal moves. To be called within `act`. */
  watchList(list: string, pegBase?: string): Checked {
    const checked: Checked = this.lab.watchList(new TextSource(list), pegBase);
    this.checked = checked;
    return checked;
  }

  /** Queues an event, to be sent when the action is over. */
  emit<Type extends keyof HanoiDetails>(type: Type, detail: HanoiDetails[Type]): void {
    this.#outbox.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Brings the text and the canvases up to date, once for any number of calls. */
  render(): void {
    this.screen.requestFrame();
    if (this.#renderDue) return;
    this.#renderDue = true;
    queueMicrotask(() => this.renderNow());
  }

  renderNow(): void {
    if (!this.#renderDue) return;
    this.#renderDue = false;
    this.language = languageOf(this.host);
    this.#update?.();
  }

  #tell(notice: Notice): void {
    const { status, t } = this;
    switch (notice.kind) {
      case "moved": {
        const { disk, from, to, source } = notice;
        this.emit("hanoi-move", { disk, from, to, state: status.state, remaining: status.remaining, source });
        const tellsCost = status.lastCost > 0n && !this.hides("remaining");
        if (!status.playing)
          this.announcement = `${t.moved(notice)} ${tellsCost ? t.wasted(status.lastCost) : ""}`;
        break;
      }
      case "refused":
        this.refusal = notice.reason;
        // A live region is silent unless its text changes, and the same slip is often made twice.
        this.announcement = this.say(notice.reason) + (this.announcement.endsWith("\u00a0") ? "" : "\u00a0");
        this.emit("hanoi-illegal", { from: notice.from, to: notice.to, reason: this.say(notice.reason) });
        break;
      case "solved": {
        const { position: moveCount, minimum, hints, assisted } = status;
        this.announcement = t.solvedIn(moveCount);
        this.emit("hanoi-solved", { moveCount, minimum, hints, assisted });
        break;
      }
      case "changed":
        this.announcement = this.hides("minimum") ? t.newPuzzle : t.fewestIs(status.minimum);
        this.emit("hanoi-change", this.puzzle);
        break;
      case "lifted":
        this.announcement = t.lifted(notice);
        break;
      case "placed":
        this.announcement = `${t.placed(notice)} ${this.announcement}`;
    }
  }

  /** Events that a listener causes are sent after the one that it is handling. */
  #deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let event = this.#outbox.shift(); event; event = this.#outbox.shift())
      this.host.dispatchEvent(event);
    this.#delivering = false;
  }
}
