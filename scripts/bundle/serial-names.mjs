// wasm-bindgen ends the name of each import with a hash, which no compression can shorten.

const HASHED_NAME = /(__wbg_\w+_)([0-9a-f]{16})\b/g;

/** Puts serial numbers of the same length in the hashes' place, in the wasm's bytes and in its glue. */
export function withSerialNames(wasm, glue) {
  let bytes = Buffer.from(wasm).toString("latin1");
  const serials = new Map();
  const renamed = glue.replace(HASHED_NAME, (name, stem, hash) => {
    if (!serials.has(name)) serials.set(name, stem + String(serials.size).padStart(hash.length, "0"));
    return serials.get(name);
  });
  for (const [name, serial] of serials) bytes = bytes.replaceAll(name, serial);
  return [Buffer.from(bytes, "latin1"), renamed];
}
