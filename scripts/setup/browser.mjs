// The browser for the tests and benchmarks: any of Chromium's family.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { locate, NODE, NPM_TOOLS, step } from "../lib/programs.mjs";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];

const ON_MACOS = ["Chromium", "Google Chrome", "Microsoft Edge"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].flatMap(
  (path) =>
    ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"]
      .map((name) => process.env[name])
      .filter(Boolean)
      .map((folder) => join(folder, path)),
);

/** Given nothing, Playwright uses a copy of its own. */
export function findBrowser() {
  const candidates = [...ON_PATH.flatMap((name) => locate(name) ?? []), ...ON_MACOS, ...ON_WINDOWS];
  return process.env.CHROMIUM || candidates.find((file) => existsSync(file));
}

/** Installs one if there is none, and names it in CHROMIUM. */
export async function installBrowser() {
  if (!findBrowser()) {
    if (process.getuid?.() === 0 && locate("apt-get")) {
      const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
      await step("apt-get", ["update", "-qq"]);
      await step("apt-get", ["install", "-qq", "--yes", "chromium"], { env });
    } else {
      await step(NODE, [NPM_TOOLS.playwright, "install", "chromium"]);
    }
  }
  process.env.CHROMIUM = findBrowser() ?? "";
}
