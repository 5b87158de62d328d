// Gets the tools from conda-forge and cargo, so that Trunk has nothing to download.

import { WASM_TARGET } from "../lib/crates.mjs";
import { step } from "../lib/programs.mjs";
import { CACHE, CONDA_PREFIX, cargoInstall } from "./cache.mjs";
import { insist, met, toolchain, trunk, wasmBindgen } from "./requirements.mjs";
import { VERSIONS } from "./versions.mjs";

/** The compiler and its wasm target are two packages, which have to match. */
const RUST = "1.96";

const PACKAGES = [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`, `trunk=${VERSIONS.trunk}`, "mdbook"];

export async function installWithConda(components) {
  const packaged = [...toolchain(components), trunk];
  if (!met(...packaged)) {
    console.error(`Installing Rust, Trunk and mdBook in ${CACHE}`);
    const place = ["--prefix", CONDA_PREFIX, "--override-channels", "--channel", "conda-forge"];
    await step("micromamba", ["create", "--quiet", "--yes", ...place, ...PACKAGES]);
    insist(packaged, `Delete ${CACHE} and try again, or take micromamba off PATH to use rustup.`);
  }
  if (!met(wasmBindgen)) {
    await cargoInstall({ crate: "wasm-bindgen-cli", version: VERSIONS.wasmBindgen, program: "wasm-bindgen" });
  }
}
