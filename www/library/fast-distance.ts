/** The one fast path: `distance` of two strings, written straight into wasm's memory. */

import type { DistanceBuffer } from "#wasm/glue";
import { encoder } from "../engine/streams.ts";
import { type Engine, engine, explain } from "../engine/wasm.ts";

/** Up to this length a pair fits in a word, and a loop copies it quicker than the encoder does. */
const SHORT_TEXT = 64;

let kept: { owner: Engine; buffer: DistanceBuffer; units: number } | undefined;
/** The halves of the buffer. They become empty when wasm's memory grows. */
let first = new Uint8Array();
let second = first;

export function fastDistance(start: string, goal: string): bigint {
  const owner = engine();
  const units = Math.max(start.length, goal.length, SHORT_TEXT);
  try {
    const buffer = reserve(owner, units);
    const startBytes = write(start, first);
    const goalBytes = write(goal, second);
    return (
      (units === SHORT_TEXT && buffer.smallDistance(startBytes, goalBytes)) ||
      buffer.distance(startBytes, goalBytes)
    );
  } catch (thrown) {
    throw explain(thrown);
  }
}

function reserve(owner: Engine, units: number): DistanceBuffer {
  if (kept?.owner !== owner || kept.units < units) {
    const buffer = new owner.DistanceBuffer(units);
    if (kept?.owner === owner) kept.buffer.free();
    kept = { owner, buffer, units };
  } else if (first.length) return kept.buffer;
  const [address, bytes] = [kept.buffer.address(), 3 * kept.units];
  first = new Uint8Array(owner.memory.buffer, address, bytes);
  second = new Uint8Array(owner.memory.buffer, address + bytes, bytes);
  return kept.buffer;
}

/** Returns the bytes written. */
function write(text: string, buffer: Uint8Array): number {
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
