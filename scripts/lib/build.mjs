// The steps of a build.

import { NODE, NPM_TOOLS, step } from "./programs.mjs";

export async function buildWeb() {
  await step("trunk", ["build"]);
  await step(NODE, [NPM_TOOLS.tsc]);
  await step(NODE, ["scripts/bundle/package.mjs"]);
}

export async function buildAll() {
  await buildWeb();
  await step("cargo", ["build", "--release", "--locked", "--package", "hanoi-cli"]);
}
