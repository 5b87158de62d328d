// The four-peg search: the baseline finds the distance alone, and the product the path too.

import { solve } from "../lib/index.js";
import { agree, atMost, HARDEST_PAIR, race, randomPair, versus } from "./common.mjs";
import { FOLDER, HANOI, measure, output, running } from "./shell.mjs";

export function* fourPegRows() {
  const sets = [
    [12, 20],
    [14, 10],
    [16, 5],
  ].map(([disks, count]) => [
    `${count} random pairs of ${disks} disks`,
    Array.from({ length: count }, () => randomPair(disks, 4)),
  ]);
  for (const [name, pairs] of [...sets, ["the hardest known pair of 16 disks", [HARDEST_PAIR]]]) {
    const each = (command) => pairs.map((pair) => command(pair.join(" "))).join("; ");
    const theirs = each((pair) => `echo ${pair} | ${FOLDER}/four_pegs`);
    const ours = (after = "") => each((pair) => `${HANOI} solve ${pair} --pegs 4 ${after}`);
    const inWasm = () => pairs.map((pair) => `${solve(...pair, { pegs: 4 }).length}\n`).join("");
    const distances = output(theirs);
    agree(output(ours("| wc -l")), distances, name);
    agree(inWasm(), distances, name);
    const timeWasm = () => {
      const began = performance.now();
      inWasm();
      return (performance.now() - began) / 1000;
    };
    const [native, baseline, wasm] = race([running(ours()), running(theirs), timeWasm], 3);
    yield versus(`Command, ${name}`, native, "four_pegs.cpp", baseline, 0.8);
    yield versus("Node, the same", wasm, "command", native, 0.5);
  }
  yield atMost(
    "Command, peak memory on the hardest pair",
    measure(`${HANOI} solve ${HARDEST_PAIR.join(" ")}`).megabytes,
    "MB",
    512,
  );
  const script = `import('./lib/index.js').then((lab) => lab.solve('${HARDEST_PAIR.join("', '")}'))`;
  yield atMost("Node, the same, with Node's own", measure(`node -e "${script}"`).megabytes, "MB", 512);
}
