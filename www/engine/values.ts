/** Checks that a caller's values are of the types that Rust takes. */

import type { Move, Peg, StatedPuzzle } from "#wasm/glue";

export const PEGS: readonly Peg[] = ["A", "B", "C", "D"];

/** From `disk * 16 + from * 4 + to`. */
export function unpack(code: number): Move {
  return { disk: code >>> 4, from: PEGS[(code >> 2) & 3] as Peg, to: PEGS[code & 3] as Peg };
}

/** A count from a bigint or a safe integer. Any other number has already lost digits. */
export function count(value: unknown, name: string): bigint {
  if (typeof value === "bigint" && value >= 0n) return value;
  if (Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be a bigint or a safe integer, 0 or more, not ${shown}.`);
}

export function statedPuzzle(given: { [Name in keyof StatedPuzzle]?: unknown }): StatedPuzzle {
  return {
    start: arrangement(given.start, "start"),
    goal: arrangement(given.goal, "goal"),
    disks: size(given.disks, "disks"),
    pegs: size(given.pegs, "pegs"),
    rules: given.rules?.toString(),
  };
}

/** The arguments of the engine's `random`. */
export function wish(seed: string | undefined, lengths: string | undefined, given: object) {
  const { disks, pegs, rules } = statedPuzzle(given);
  return [seed, lengths, disks, pegs, rules] as const;
}

function arrangement(text: unknown, name: string): string | undefined {
  if (typeof text === "string" || text === undefined) return text;
  throw new TypeError(`The ${name} must be a string, such as "AAB".`);
}

/** A larger number is past every limit, and is refused as such. */
function size(value: unknown, name: string): number | undefined {
  return value === undefined ? undefined : Math.min(Number(count(value, name)), 2 ** 31 - 1);
}
