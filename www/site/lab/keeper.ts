/** Keeps the element in step with the address and with what is stored. */

import type { HanoiPuzzle, SavedGame } from "../../element/index.ts";
import { PUZZLE_ATTRIBUTES, VIEWING_ATTRIBUTES } from "../../element/names.ts";
import { puzzleKey } from "../../element/view.ts";
import { chosenLanguage } from "../language.tsx";
import { applyLink, fragment, type Link, linkOf, linkToPuzzle, readLink, settingsOf } from "../link.ts";
import { Address } from "./address.ts";
import { gamesOf, keepGame, keepLastPuzzle, lastPuzzles, takeOverFirstRelease } from "./games.ts";
import { keepList, restoreList } from "./lists.ts";

const EVERYTHING: Link = { controls: "full", panels: "moves why map recursion check" };
const NO_MOVES = "0 0";

export class Keeper {
  /** The names in the link that mean nothing. */
  unknownNames: string[] = [];

  readonly #element: HanoiPuzzle;
  readonly #changed: () => void;
  readonly #address = new Address();
  /** How the link laid the page out, which the element cannot tell from the page's own choice. */
  #layout: Link = {};
  /** The puzzle that the link left on the board. A bad link stays in the address until that is played or left. */
  #opened = "";
  /** What was on the board when that was last looked at. */
  #last = { puzzle: "", game: NO_MOVES, mode: "" };
  /** Whether the element's events are about what is being done here, and not by the user. */
  #isDriving = false;

  constructor(element: HanoiPuzzle, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  start(): void {
    const element = this.#element;
    takeOverFirstRelease();
    this.#drive(() =>
      lastPuzzles().some((puzzle) => this.#restore({ version: 1, ...puzzle, game: NO_MOVES })),
    );
    this.#openLink();
    restoreList(element).catch(() => {});
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("pagehide", () => this.#keep());
    element.addEventListener("hanoi-update", () => this.#follow());
    new MutationObserver(() => this.#follow()).observe(element, { attributes: true });
  }

  /** Goes to a game that the user has picked. */
  open(saved: SavedGame): void {
    this.#address.push(this.#linkTo(saved));
    this.#openLink();
    this.#restore(saved);
  }

  #linkTo(saved: SavedGame): string {
    return fragment({ ...linkToPuzzle(saved), ...settingsOf(this.#element) });
  }

  #openLink(): void {
    this.#address.accept();
    const { link, unknown } = readLink();
    const { controls, panels } = link;
    this.#layout = { ...(controls !== undefined && { controls }), ...(panels !== undefined && { panels }) };
    this.unknownNames = unknown;
    this.#drive(() => {
      // A link without a puzzle, like one with a bad puzzle, leaves the one on the board.
      const hasPuzzle = PUZZLE_ATTRIBUTES.some((name) => name in link);
      applyLink(this.#element, {
        ...EVERYTHING,
        ...chosenLanguage(),
        ...(!hasPuzzle && linkToPuzzle(this.#element.save())),
        ...link,
      });
      this.#takeUpPuzzle(true);
    });
    this.#opened = this.#last.puzzle;
    this.#follow();
  }

  /** After any change. */
  #follow(): void {
    if (this.#isDriving) return;
    const element = this.#element;
    const isAnotherPuzzle = puzzleKey(element.save()) !== this.#last.puzzle;
    const hasPlayed = !isAnotherPuzzle && element.save().game !== this.#last.game && !element.playing;
    const hasLeftViewing = this.#last.mode === "watch" && element.mode !== "watch";
    // A link's viewing passes like any other, unless it is all that an exercise lets anybody watch.
    if ((isAnotherPuzzle || hasLeftViewing) && element.mode !== "watch" && !element.hide)
      this.#drive(() => {
        for (const name of VIEWING_ATTRIBUTES) element.removeAttribute(name);
      });
    // "New puzzle" must not hand out one that is solved already.
    this.#drive(() => this.#takeUpPuzzle(element.mode !== "play"));
    if (!element.playing) this.#keep();

    const isBadLink = (element.error || this.unknownNames.length > 0) && this.#last.puzzle === this.#opened;
    if (isBadLink && hasPlayed) {
      history.replaceState(null, "", this.#linkTo(element.save()));
      this.#openLink();
    } else if (!isBadLink) {
      this.unknownNames = [];
      const wanted = fragment({ ...linkOf(element), ...this.#layout });
      if (isAnotherPuzzle && element.mode !== "edit") this.#address.push(wanted);
      else this.#address.replace(wanted);
    }
    this.#changed();
  }

  /** Gives a puzzle that has just come to the board its game back. */
  #takeUpPuzzle(evenIfSolved: boolean): void {
    const saved = this.#element.save();
    this.#last.mode = this.#element.mode;
    if (puzzleKey(saved) === this.#last.puzzle) return;
    if (saved.game === NO_MOVES)
      gamesOf(saved).some((kept) => (evenIfSolved || !kept.solved) && this.#restore(kept.saved));
    this.#last = { ...this.#last, puzzle: puzzleKey(saved), game: this.#element.save().game };
    keepLastPuzzle(saved);
  }

  #keep(): void {
    const element = this.#element;
    const saved = element.save();
    keepList(element);
    if (saved.game === this.#last.game) return;
    this.#last.game = saved.game;
    keepGame(saved, element.mode === "play" && element.state === saved.goal);
    keepLastPuzzle(saved);
  }

  /** Returns false if the game is damaged. */
  #restore(saved: SavedGame): boolean {
    try {
      this.#element.restore(saved);
      return true;
    } catch {
      return false;
    }
  }

  #drive(change: () => unknown): void {
    this.#isDriving = true;
    change();
    // A read applies the attributes, so that their events come now.
    this.#element.state;
    this.#isDriving = false;
  }
}
