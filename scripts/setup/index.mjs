// Every script's first step. It imports no npm package, since there may be none yet.

import { fileURLToPath } from "node:url";
import { fail, locate, NODE, step } from "../lib/programs.mjs";
import { putCacheOnPath } from "./cache.mjs";
import { installWithConda } from "./conda.mjs";
import { BUILDING } from "./requirements.mjs";
import { installWithRustup } from "./rustup.mjs";

/** Goes to the checkout and puts the right tools on PATH, or ends the script with what to install. */
export async function setUp({ node, components } = BUILDING) {
  if (!node.fits(process.versions.node)) {
    fail(`Node.js ${node.wanted} is needed, but this is ${process.versions.node}. See https://nodejs.org`);
  }
  process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
  putCacheOnPath();
  const install = locate("micromamba") ? installWithConda : installWithRustup;
  await install(components);
  await step(NODE, ["scripts/setup/npm-packages.mjs"]);
}
