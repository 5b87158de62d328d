// Writes lib/: the npm package's ES modules, which share one copy of the wasm, and their types.

import { cp, rm } from "node:fs/promises";
import { writeNotices } from "../licences/notices.mjs";
import { bundleEngine } from "./common.mjs";

/** The declarations that the two entry points reach. The rest would name files that are not shipped. */
const PUBLIC_TYPES = [
  "library/index",
  "library/types",
  "element/index",
  "element/hanoi-puzzle",
  "element/types",
  "engine/data",
];

await rm("lib", { recursive: true, force: true });
const bundled = await bundleEngine({
  entryPoints: { index: "www/library/index.ts", element: "www/element/index.ts" },
  outdir: "lib",
  format: "esm",
  splitting: true,
});
await writeNotices("lib", bundled);
for (const name of PUBLIC_TYPES) await cp(`target/types/${name}.d.ts`, `lib/types/${name}.d.ts`);
