// Writes lib/: the npm package's ES modules, which share one copy of the wasm, and their types.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writeNotices } from "../licences/notices.mjs";
import { bundleEngine, WASM_FOLDER } from "./common.mjs";

/** The declarations that the two entry points reach. The rest would name files that are not shipped. */
const PUBLIC_TYPES = [
  "library/index",
  "library/types",
  "element/index",
  "element/hanoi-puzzle",
  "element/types",
];

await rm("lib", { recursive: true, force: true });
const bundled = await bundleEngine({
  entryPoints: { index: "www/library/index.ts", element: "www/element/index.ts" },
  outdir: "lib",
  format: "esm",
  splitting: true,
});
await writeNotices("lib", bundled);

for (const name of PUBLIC_TYPES) {
  const declarations = await readFile(`target/types/${name}.d.ts`, "utf8");
  await mkdir(dirname(`lib/types/${name}`), { recursive: true });
  await writeFile(`lib/types/${name}.d.ts`, declarations.replaceAll("#wasm/glue", "../generated.js"));
}
// The data types that Rust generates come first. The classes and functions after them are private.
const [dataTypes] = (await readFile(`${WASM_FOLDER}/hanoi-web.d.ts`, "utf8")).split(/^export class/m);
await writeFile("lib/types/generated.d.ts", dataTypes);
