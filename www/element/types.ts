import type { Source } from "../engine/data.ts";
import type { Move, Peg, Rules } from "../library/types.ts";

export type { Mode, Route, Source } from "../engine/data.ts";

export interface PuzzleDetail {
  start: string;
  goal: string;
  pegs: 3 | 4;
  rules: Rules;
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
  /** After any change of the board or the mode, including an undo and a seek. */
  "hanoi-update": null;
}

export type HanoiEvents = { [Type in keyof HanoiDetails]: CustomEvent<HanoiDetails[Type]> };
