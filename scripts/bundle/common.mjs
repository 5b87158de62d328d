// What the site's bundles and the package's share: the wasm and the element's CSS go inside.

import { readFile } from "node:fs/promises";
import { deflateAsync } from "@gfx/zopfli";
import { build } from "esbuild";

/** Where Trunk's output is kept for the bundler and the type checker. */
export const WASM_FOLDER = "target/wasm";

export const COMMON = {
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox121", "safari17.5"],
  logLevel: "warning",
};

/** Base64 hides the wasm's repetitions from a server's gzip, so it is deflated beforehand. */
const wasm = {
  name: "wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm\/binary$/ }, () => ({ path: "binary", namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, async () => ({
      contents: await deflateAsync(await readFile(`${WASM_FOLDER}/hanoi-web_bg.wasm`), { numiterations: 10 }),
      loader: "binary",
    }));
  },
};

const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

export function bundleEngine(options) {
  // The glue's loader, which nothing calls, is the one user of `import.meta`.
  return build({
    ...COMMON,
    plugins: [wasm, styles],
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
}
