// Writes into the site's pages what they say before any script has run.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

export async function fillPages(site) {
  const { outputFiles } = await build({
    entryPoints: ["www/site/prerender.tsx"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const { parts } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  for (const page of ["index.html", "embed.html", "learn.html"]) {
    const html = await readFile(join(site, page), "utf8");
    await writeFile(
      join(site, page),
      html.replace(/%(\w+)%/g, (_, name) => parts[name]),
    );
  }
}
