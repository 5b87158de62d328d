// The versions that the build wants, each read from the file that its own tool obeys.

import { readFileSync } from "node:fs";

const read = (file, pattern) =>
  readFileSync(new URL(`../../${file}`, import.meta.url), "utf8").match(pattern)[1];

export const VERSIONS = {
  node: read("package.json", /"node": ">=(.+)"/),
  rust: read("Cargo.toml", /^rust-version = "(.+)"/m),
  trunk: read("Trunk.toml", /^trunk-version = ">=(.+)"/m),
  wasmBindgen: read("Cargo.lock", /^name = "wasm-bindgen"\s+version = "(.+)"/m),
};

export const isAtLeast = (version, minimum) => version.localeCompare(minimum, "en", { numeric: true }) >= 0;
