// What the site's bundles and the package's share: the wasm and the element's CSS go inside.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative, sep } from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { npmComponents, wasmComponents } from "../licences/components.mjs";
import { banner } from "../licences/notices.mjs";

/** Where Trunk's output is kept for the bundler and the type checker. */
export const WASM_FOLDER = "target/wasm";

const COMMON = {
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox121", "safari17.5"],
  logLevel: "warning",
};

/** Base64 hides the wasm's repetitions from a server's gzip, so it is deflated beforehand. */
const wasm = {
  name: "wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm\/binary$/ }, () => ({
      path: `${WASM_FOLDER}/hanoi-web_bg.wasm`,
      namespace: "wasm",
    }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, async ({ path }) => ({
      contents: await deflateAsync(await readFile(path), { numiterations: 10 }),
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

/** Runs esbuild, heads each script with a banner, and returns the components that went into the output. */
export async function bundle(options) {
  const { outputFiles, metafile } = await build({ ...COMMON, ...options, metafile: true, write: false });
  const bundled = [];
  for (const { path, contents } of outputFiles) {
    const components = componentsOf(metafile.outputs[relative(".", path).replaceAll(sep, "/")]);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, path.endsWith(".js") ? [banner(components), contents] : contents);
    bundled.push(...components);
  }
  return bundled;
}

function componentsOf({ inputs }) {
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  const hasWasm = files.some((file) => file.includes(`${WASM_FOLDER}/`));
  return [...npmComponents(files), ...(hasWasm ? wasmComponents() : [])];
}

export function bundleEngine(options) {
  // The glue's loader, which nothing calls, is the one user of `import.meta`.
  return bundle({
    plugins: [wasm, styles],
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
}
