import type { Move, Peg, PuzzleView, Source } from "#wasm/glue";

export type { Mode, Route, Source } from "#wasm/glue";

export type PuzzleDetail = PuzzleView;

/** A list that has been checked against the puzzle on the board. */
export interface CheckedList {
  text: string;
  /** The number of peg A, or null where the list decides. */
  pegBase: 0 | 1 | null;
  /** What the list calls the pegs, or null where that shows. */
  pegNames: string | null;
}

/** A puzzle and the game in progress, as plain data. */
export interface SavedGame extends PuzzleDetail {
  version: 1;
  game: string;
}

/** The `detail` of each event. All of them bubble and are composed. */
export interface HanoiDetails {
  /** During playback, at most once a frame. */
  "hanoi-move": Move & { state: string; remaining: bigint; source: Source };
  /** In play mode only. `assisted` is true if any move was made for the player. */
  "hanoi-solved": { moveCount: bigint; minimum: bigint; hints: number; assisted: boolean };
  "hanoi-illegal": { from: Peg; to: Peg; reason: string };
  "hanoi-change": PuzzleDetail;
  "hanoi-error": { message: string };
  /** After any change of the board, the mode or the checked list, including an undo and a seek. */
  "hanoi-update": null;
}

export type HanoiEvents = { [Type in keyof HanoiDetails]: CustomEvent<HanoiDetails[Type]> };
