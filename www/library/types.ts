export type Peg = "A" | "B" | "C" | "D";

/** `cyclic` allows only A→B→C→A, and `adjacent` nothing between A and C. Both are for three pegs. */
export type Rules = "classic" | "cyclic" | "adjacent";

/** `1 from A to C`, `A->C`, `1 3` or `[[1,0,2]]`. */
export type Format = "words" | "arrows" | "numbers" | "json";

export type Problem = "codevs3145" | "uva10795" | "luogu1242" | "cses2165" | "uva254";

export type Verdict = "optimal" | "solved" | "unfinished" | "illegal";

/** A bigint or a safe integer. Any other number throws. */
export type Count = bigint | number;

export interface Move {
  /** Disk 1 is the smallest. */
  disk: number;
  from: Peg;
  to: Peg;
}

export interface PuzzleOptions {
  /** Alone, the tower from A to the last peg. */
  disks?: Count;
  /** Without it, a D or four stacks in either arrangement mean 4. */
  pegs?: 3 | 4;
  rules?: Rules;
}

export interface SolveOptions extends PuzzleOptions {
  /** Take the textbook's route, on which the largest disk never moves twice. */
  largestOnce?: boolean;
}

export interface CheckOptions extends PuzzleOptions {
  /** The number of peg A, where pegs are numbers. Without it, the list decides. */
  pegBase?: 0 | 1;
  /** The language of `message`: Chinese for `zh…`, and otherwise English. */
  lang?: string;
}

export interface Range {
  /** The moves to leave out at the beginning. */
  skip?: Count;
  /** The most moves to give. */
  count?: Count;
}

/** A recipe for the moves, never a stored list. */
export interface Solution extends Iterable<Move> {
  readonly length: bigint;
  /** The move that follows `stateAt(position)`. */
  moveAt(position: Count): Move;
  /** The arrangement after that many moves, in letters. */
  stateAt(position: Count): string;
  /** A byte a move: `from * 4 + to`, with pegs counted from 0. */
  packed(range?: Range): Uint8Array;
  text(options?: Range & { format?: Format }): string;
}

export interface Report {
  verdict: Verdict;
  /** The moves in the list, including any after an illegal one. */
  moveCount: bigint;
  /** Null past the limits for four pegs. */
  minimum: bigint | null;
  /** Moves and lines count from 1. */
  firstIllegal: number | null;
  firstIllegalLine: number | null;
  firstWasted: number | "unknown" | null;
  firstWastedLine: number | null;
  /** A count that the text states and that is not `moveCount`. */
  wrongCount: bigint | null;
  /** How numbered pegs were read; null if there were none. */
  pegBase: 0 | 1 | null;
  /** The lines that were passed over. */
  proseLines: number;
  /** The arrangement after the last legal move. */
  state: string;
  /** All of the above in words, a finding a line. */
  message: string;
}
