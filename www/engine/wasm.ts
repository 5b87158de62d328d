/** The Rust side. It starts on first use, so that importing it does nothing, even on a server. */

import { Decoder } from "lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "lzma1/lib/streams.js";
import packed from "#wasm/binary";
import type { InputError } from "#wasm/glue";
import layout from "#wasm/layout";
import newGlue from "#wasm/new-glue";
import { errorOf } from "./errors.ts";
import { fromPiles } from "./piles.ts";

export type Engine = ReturnType<typeof newGlue> & { memory: WebAssembly.Memory };

let module: WebAssembly.Module | undefined;
let current: Engine | undefined;

/** Throws where WebAssembly is missing or blocked. */
export function engine(): Engine {
  if (current) return current;
  module ??= new WebAssembly.Module(unpacked());
  const glue = newGlue();
  current = { ...glue, memory: glue.initSync({ module }).memory };
  return current;
}

function unpacked(): BufferSource {
  const output = new OutputBuffer();
  new Decoder().decompress(new InputBuffer(packed), output);
  return fromPiles(output.toArray(), layout);
}

/** Rust aborts when memory runs out, which leaves whatever it was working on unusable. */
export function isAbort(thrown: unknown): boolean {
  return thrown instanceof WebAssembly.RuntimeError;
}

/** Makes an `Error` of what a call threw. After an abort, the next call gets a new engine. */
export function explain(thrown: unknown): Error {
  if (!isAbort(thrown)) return thrown instanceof Error ? thrown : errorOf(thrown as InputError);
  current = undefined;
  return errorOf({ kind: "outOfMemory" });
}

export function withEngine<Result>(work: (engine: Engine) => Result): Result {
  const started = engine();
  try {
    return work(started);
  } catch (thrown) {
    throw explain(thrown);
  }
}
