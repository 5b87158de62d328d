// Base64 hides the wasm's repetitions from a server's gzip, so it is packed beforehand.

import { compress } from "lzma1";
import { importSource } from "./import-source.mjs";

/** LZMA's lowest level whose window holds the whole wasm. A higher one only takes more memory to unpack. */
const LZMA_LEVEL = 4;
const CODE_SECTION = 10;

export async function packWasm(module) {
  const { intoPiles } = await importSource("www/engine/piles.ts");
  const [sorted, layout] = intoPiles(module, codeOf(module));
  return { bytes: compress(sorted, LZMA_LEVEL), layout };
}

/** After the header, each section is its id, its length in LEB128, and its contents. */
function codeOf(module) {
  let at = 8;
  const length = (byte = module[at++]) => (byte < 128 ? byte : byte - 128 + 128 * length());
  while (module[at++] !== CODE_SECTION) at = length() + at;
  const size = length();
  return [at, at + size];
}
