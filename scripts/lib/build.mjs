// The steps of a build.

import { NODE, NPM_TOOLS, step } from "./programs.mjs";
import { trunk } from "./trunk.mjs";

export async function buildWeb() {
  await trunk("build");
  await step(NODE, [NPM_TOOLS.tsc]);
  await step(NODE, ["scripts/bundle/package.mjs"]);
}

export async function buildAll() {
  await buildWeb();
  await step("cargo", ["build", "--release", "--locked", "--package", "hanoi-cli"]);
}
