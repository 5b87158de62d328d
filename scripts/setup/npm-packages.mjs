// Installs the npm packages, unless they are as new as the lock file. It is also Trunk's pre-build hook.

import { existsSync, statSync } from "node:fs";
import { step } from "../lib/programs.mjs";

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isStale = changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json");
if (isStale || !existsSync("node_modules/esbuild")) {
  // Without --ignore-scripts, npm would run "prepare", which comes back here. Within "npm pack" or
  // an install from git, the other flags undo settings that npm passes down. On Windows npm is a batch file.
  await step("npm ci --ignore-scripts --include=dev --no-dry-run --no-global", [], { shell: true });
}
