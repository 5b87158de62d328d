// Builds the baselines, and runs commands beside them.

import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

export const FOLDER = "target/bench";
export const HANOI = "target/release/hanoi";

export function buildBaselines() {
  mkdirSync(FOLDER, { recursive: true });
  for (const source of [
    "measure",
    ...["distance", "moves", "four_pegs", "textbook"].map((name) => `baselines/${name}`),
  ]) {
    execFileSync("g++", [
      "-O3",
      "-march=native",
      "-w",
      "-o",
      `${FOLDER}/${source.split("/").at(-1)}`,
      `benches/${source}.cpp`,
    ]);
  }
}

export function file(name, content) {
  writeFileSync(`${FOLDER}/${name}`, content);
  return `${FOLDER}/${name}`;
}

export function output(command) {
  return execSync(`(${command}) 2>/dev/null`, { maxBuffer: 1 << 28 }).toString();
}

export function measure(command) {
  const run = spawnSync(`${FOLDER}/measure`, [command], { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  if (run.status) throw new Error(`This failed: ${command}`);
  const [seconds, kilobytes] = run.output[3].toString().split(" ").map(Number);
  return { seconds, megabytes: kilobytes / 1000 };
}

/** A contender for a race. */
export const running = (command) => () => measure(command).seconds;
