// wasm-bindgen ends the name of each import with a hash, which no compression can shorten.

const IMPORT = /^ {8}(__wbg_\w+_[0-9a-f]{16}): function[\s\S]*?\n {8}\},\n/gm;

/**
 * Gives the imports serial numbers of the same length for names, in the wasm's bytes and in its
 * glue. Those that the wasm has lost in shrinking go from the glue too.
 */
export function withPlainImports(wasm, glue) {
  let [bytes, count] = [Buffer.from(wasm).toString("latin1"), 0];
  const renamed = glue.replace(IMPORT, (definition, name) => {
    if (!bytes.includes(name)) return "";
    const serial = String(count++).padStart(name.length, "_");
    bytes = bytes.replaceAll(name, serial);
    return definition.replace(name, serial);
  });
  return [Buffer.from(bytes, "latin1"), renamed];
}
