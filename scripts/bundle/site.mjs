// Trunk's post-build hook: turns its wasm and www/ into the files of the static site.

import { copyFile, mkdir, readdir, rename } from "node:fs/promises";
import { basename, join, relative, toNamespacedPath } from "node:path";
import { writeNotices } from "../licences/notices.mjs";
import { bundle, bundleEngine, WASM_FOLDER } from "./common.mjs";

// On Windows, Trunk may give a verbatim path, which starts with \\?\. The hook runs in the checkout.
const site = relative(toNamespacedPath(process.cwd()), toNamespacedPath(process.env.TRUNK_STAGING_DIR));

await mkdir(WASM_FOLDER, { recursive: true });
for (const name of await readdir(site)) {
  if (name.startsWith("hanoi-web")) await rename(join(site, name), join(WASM_FOLDER, name));
}

const bundled = await Promise.all([
  bundleEngine({ entryPoints: ["www/library/script.ts"], outfile: join(site, "hanoi-lab.js") }),
  bundle({
    entryPoints: [
      { in: "www/page/main.ts", out: "page" },
      { in: "www/page/page.css", out: "page" },
      { in: "www/page/embed.ts", out: "embed" },
      { in: "www/learn/learn.ts", out: "learn" },
      { in: "www/learn/learn.css", out: "learn" },
    ],
    outdir: site,
  }),
]);
await writeNotices(site, bundled.flat());

for (const path of ["page/embed.html", "page/icon.svg", "learn/learn.html"]) {
  await copyFile(`www/${path}`, join(site, basename(path)));
}
