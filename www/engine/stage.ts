/** Hands a puzzle to wasm, for the call that follows. */

import type { PuzzleOptions } from "../library/types.ts";
import { encoder } from "./streams.ts";
import { memoryAt, wasm } from "./wasm.ts";

/** Below this length, a loop is quicker than a call to the encoder. */
const SHORT_TEXT = 24;

let address = 0;
let capacity = 0;
let buffer: Uint8Array = new Uint8Array();

export function stage(start: string | undefined, goal: string | undefined, options: PuzzleOptions): void {
  const length = textLength(start, "start") + textLength(goal, "goal");
  if (3 * length > capacity) {
    // A UTF-16 unit takes at most three bytes.
    address = wasm().reserveText(3 * length);
    capacity = 3 * length;
  }
  if (buffer.length !== capacity) buffer = memoryAt(address, capacity);
  const startBytes = start === undefined ? -1 : write(start, 0);
  const goalBytes = goal === undefined ? -1 : write(goal, Math.max(startBytes, 0));
  const { disks, pegs, rules } = options;
  wasm().stage(startBytes, goalBytes, size(disks, "disks"), size(pegs, "pegs"), rules?.toString());
}

function textLength(text: unknown, name: string): number {
  if (typeof text === "string") return text.length;
  if (text === undefined) return 0;
  throw new TypeError(`The ${name} must be a string, such as "AAB".`);
}

function write(text: string, offset: number): number {
  if (text.length < SHORT_TEXT) {
    let all = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      buffer[offset + index] = unit;
      all |= unit;
    }
    if (all < 0x80) return text.length;
  }
  return encoder.encodeInto(text, offset ? buffer.subarray(offset) : buffer).written;
}

/** A larger number is past every limit, and is refused as such. */
function size(value: unknown, name: string): number {
  return value === undefined ? -1 : Math.min(Number(count(value, name)), 2 ** 31 - 1);
}

/** A count from a bigint or a safe integer. Any other number has already lost digits. */
export function count(value: unknown, name: string): bigint {
  if (typeof value === "bigint" && value >= 0n) return value;
  if (Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be a bigint or a safe integer, 0 or more, not ${shown}.`);
}
