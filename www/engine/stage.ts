/** Hands a puzzle to wasm, for the call that follows. */

import type { PuzzleOptions } from "../library/types.ts";
import { encoder } from "./streams.ts";
import { memoryAt, wasm } from "./wasm.ts";

/** Up to this length a pair fits in a word, and a loop copies it quicker than the encoder does. */
const SHORT_TEXT = 64;

let address = 0;
let capacity = 0;
/** The buffers for the start and for the goal. */
let first: Uint8Array = new Uint8Array();
let second = first;

export function stage(start: string | undefined, goal: string | undefined, options: PuzzleOptions): void {
  reserve(Math.max(textLength(start, "start"), textLength(goal, "goal")));
  const { disks, pegs, rules } = options;
  wasm().stage(
    write(start, first),
    write(goal, second),
    size(disks, "disks"),
    size(pegs, "pegs"),
    rules?.toString(),
  );
}

/** The distance of a short classic pair in a single call; 0 where that cannot give it. */
export function smallDistance(start: string, goal: string): bigint {
  if (start.length > SHORT_TEXT || goal.length > SHORT_TEXT) return 0n;
  reserve(SHORT_TEXT);
  return wasm().smallDistance(write(start, first), write(goal, second));
}

function reserve(length: number): void {
  // A UTF-16 unit takes at most three bytes.
  if (3 * length > capacity) {
    address = wasm().reserveTexts(length);
    capacity = 3 * length;
  }
  if (first.length === capacity) return;
  first = memoryAt(address, capacity);
  second = memoryAt(address + capacity, capacity);
}

function textLength(text: unknown, name: string): number {
  if (typeof text === "string") return text.length;
  if (text === undefined) return 0;
  throw new TypeError(`The ${name} must be a string, such as "AAB".`);
}

/** Returns the bytes written, or −1 for no text. */
function write(text: string | undefined, buffer: Uint8Array): number {
  if (text === undefined) return -1;
  if (text.length <= SHORT_TEXT) {
    let all = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      buffer[index] = unit;
      all |= unit;
    }
    if (all < 0x80) return text.length;
  }
  return encoder.encodeInto(text, buffer).written;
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
