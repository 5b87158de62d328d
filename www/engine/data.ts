/** The plain data that wasm returns. The Rust types of the same names document each field. */

import type { Move, Peg, Rules, Verdict } from "../library/types.ts";

export const PEGS = ["A", "B", "C", "D"] as const;

/** From `disk * 16 + from * 4 + to`. */
export function unpack(code: number): Move {
  return { disk: code >>> 4, from: PEGS[(code >> 2) & 3] as Peg, to: PEGS[code & 3] as Peg };
}

export interface Wordings {
  en: string;
  zh: string;
}

/** The wordings of whatever was thrown. */
export function wordingsOf(thrown: unknown): Wordings {
  const { messages, message } = thrown as Error & { messages?: Wordings };
  return messages ?? { en: message, zh: message };
}

export type Mode = "play" | "edit" | "watch";
export type Route = "shortest" | "once" | "twice";
export type Source = "user" | "script" | "playback";

export interface Status {
  mode: Mode;
  start: string;
  goal: string;
  state: string;
  pegs: 3 | 4;
  rules: Rules;
  mostDisks: number;
  route: Route | "list";
  minimum: bigint;
  remaining: bigint;
  position: bigint;
  step: bigint;
  length: bigint;
  lastCost: bigint;
  hints: number;
  hint: Move | null;
  assisted: boolean;
  playing: boolean;
  holding: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export type Notice =
  | ({ kind: "moved"; source: Source } & Move)
  | { kind: "refused"; from: Peg; to: Peg; reason: Wordings }
  | ({ kind: "lifted" | "placed" } & Move)
  | { kind: "solved" | "changed" };

export interface Checked {
  verdict: Verdict;
  wasted: bigint | null;
  message: Wordings;
}

export interface Judged {
  cases: number;
  note: Wordings;
}

export interface Step extends Move {
  kind: "gather" | "move" | "transfer" | "spread";
  length: bigint;
  end: bigint;
  state: string;
}

export interface Outline {
  route: Route;
  length: bigint;
  stages: Step[];
}

export interface Argument {
  largest: number;
  tower: boolean;
  routes: Outline[];
}

export interface Frame {
  procedure: "once" | "twice" | "move" | "gather" | "spread";
  height: number;
  from: Peg;
  to: Peg;
  statement: number;
  leftInStatement: bigint;
  leftInCall: bigint;
}
