/** The text in the Check panel. Its report lives in the session, and goes when the text changes. */

import { TextSource } from "../engine/streams.ts";
import type { Controller } from "./controller.ts";
import type { CheckedList } from "./types.ts";

export class ListCheck {
  text = "";
  /** "0", "1", or empty where the list decides. */
  pegBase = "";

  readonly #controller: Controller;
  #last: { list: CheckedList; puzzleKey: string; error?: Error | undefined } | undefined;

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  /** The text, if it has been checked against the puzzle on the board. */
  get checked(): CheckedList | null {
    return this.#last?.puzzleKey === this.#controller.puzzleKey ? this.#last.list : null;
  }

  /** Why that text could not be read. */
  get error(): Error | undefined {
    return this.checked ? this.#last?.error : undefined;
  }

  edit(text: string, pegBase = this.pegBase): void {
    this.#controller.act((session) => {
      [this.text, this.pegBase, this.#last] = [text, pegBase, undefined];
      session.forgetList();
    });
  }

  /** Checks the text, and returns whether it could be read. */
  check(): boolean {
    const error = this.#controller.attempt((session) => {
      this.noteChecked(this.text, this.pegBase, this.#controller.puzzleKey);
      session.checkList(new TextSource(this.text), this.pegBase || undefined);
    });
    if (this.#last) this.#last.error = error;
    return !error;
  }

  /** Keeps the text, but not as checked, since checking it again might exhaust the memory again. */
  recover(): void {
    this.#last = undefined;
  }

  /** Takes a text that the session has been given. */
  noteChecked(text: string, pegBase: string, puzzleKey: string): void {
    [this.text, this.pegBase] = [text, pegBase];
    this.#last = { list: { text, pegBase: pegBase ? (Number(pegBase) as 0 | 1) : null }, puzzleKey };
  }
}
