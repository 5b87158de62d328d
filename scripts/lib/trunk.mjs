// Runs Trunk so that the builder's folders, which panic locations name, stay out of the wasm.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { linkedCrates } from "./crates.mjs";
import { capture, step } from "./programs.mjs";

export function trunk(...words) {
  // Only this variable takes flags with spaces in them. It replaces the configured ones, so they are repeated.
  const CARGO_ENCODED_RUSTFLAGS = [...configuredFlags(), ...remappings()].join("\x1f");
  return step("trunk", words, { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS } });
}

function configuredFlags() {
  const [, list] = readFileSync(".cargo/config.toml", "utf8").match(/^rustflags = \[([^\]]*)\]/m);
  return list.match(/"[^"]*"/g).map((flag) => JSON.parse(flag));
}

/** The last match wins, so the innermost folders come last. */
function remappings() {
  const folders = new Set([
    process.cwd(),
    capture("rustc", ["--print", "sysroot"]),
    ...linkedCrates().map(({ manifest_path }) => dirname(dirname(manifest_path))),
  ]);
  return [...folders].map((folder) => `--remap-path-prefix=${folder}=`);
}
