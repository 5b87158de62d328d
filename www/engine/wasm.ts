/** The Rust side. It starts on first use, so that importing it does nothing, even on a server. */

import { inflateSync } from "fflate";
import deflated from "#wasm/binary";
import * as glue from "./exports.ts";

export type { Lab, MapView } from "#wasm/glue";

let memory: WebAssembly.Memory | undefined;

/** Throws where WebAssembly is missing or blocked. */
export function wasm(): typeof glue {
  memory ??= glue.initSync({ module: inflateSync(deflated) }).memory;
  return glue;
}

/** A window on wasm's memory. It becomes empty when that memory grows. */
export function memoryAt(address: number, length: number): Uint8Array {
  return new Uint8Array((memory as WebAssembly.Memory).buffer, address, length);
}
