// Trunk's post-build hook: turns its wasm and www/ into the files of the static site.

import { copyFile, mkdir, readdir, rename } from "node:fs/promises";
import { build } from "esbuild";
import { bundleEngine, COMMON, WASM_FOLDER } from "./common.mjs";

const site = process.env.TRUNK_STAGING_DIR;

await mkdir(WASM_FOLDER, { recursive: true });
for (const name of await readdir(site)) {
  if (name.startsWith("hanoi-web")) await rename(`${site}/${name}`, `${WASM_FOLDER}/${name}`);
}

await Promise.all([
  bundleEngine({ entryPoints: ["www/library/script.ts"], outfile: `${site}/hanoi-lab.js` }),
  build({
    ...COMMON,
    entryPoints: [
      { in: "www/page/main.ts", out: "page" },
      { in: "www/page/page.css", out: "page" },
      { in: "www/page/embed.ts", out: "embed" },
      { in: "www/learn/learn.ts", out: "learn" },
      { in: "www/learn/learn.css", out: "learn" },
    ],
    outdir: site,
  }),
  ...["page/embed.html", "page/icon.svg", "learn/learn.html"].map((path) =>
    copyFile(`www/${path}`, `${site}/${path.split("/")[1]}`),
  ),
]);
