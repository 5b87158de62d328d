// Everything else that can be called, at a size and at ten times that, to see what grows too fast.

import { check, distance, judge, legalMoves, solve } from "../lib/index.js";
import { duration, race, randomLetters, randomPair, timed } from "./common.mjs";
import { file, HANOI, running } from "./shell.mjs";

const call = (prepare) => (size) => timed(prepare(size));
const withPair = (use) => call((size) => use(randomPair(size)));
const middle = (solution) => {
  const position = solution.length / 3n;
  return () => solution.stateAt(position);
};
const command = (words) => (size) =>
  running(
    `${HANOI} ${words} ${randomPair(size)
      .map((end, index) => `@${file(`end${index}`, end)}`)
      .join(" ")}`,
  );

function stacks(letters) {
  return [..."ABC"]
    .map((peg) =>
      [...letters]
        .flatMap((letter, below) => (letter === peg ? below + 1 : []))
        .reverse()
        .join(" "),
    )
    .join(" | ");
}

/** The work, its smaller size, and the growth that the job itself has. */
const WORK = [
  ["`solve`", 100_000, 10, withPair((pair) => () => solve(...pair))],
  ["`stateAt`", 100_000, 10, withPair((pair) => middle(solve(...pair)))],
  [
    "The first move",
    100_000,
    10,
    withPair(
      (pair) => () =>
        solve(...pair)
          [Symbol.iterator]()
          .next(),
    ),
  ],
  [
    "`legalMoves`",
    100_000,
    10,
    withPair(
      ([state]) =>
        () =>
          legalMoves(state),
    ),
  ],
  ["`distance`, from stacks", 100_000, 10, withPair((pair) => distance.bind(null, ...pair.map(stacks)))],
  ["`distance`, cyclic", 1000, 100, withPair((pair) => () => distance(...pair, { rules: "cyclic" }))],
  ["`stateAt`, adjacent", 1000, 100, withPair((pair) => middle(solve(...pair, { rules: "adjacent" })))],
  ["`stateAt`, four-peg tower", 1000, 10, call((disks) => middle(solve({ disks, pegs: 4 })))],
  ["`text`, by moves", 100_000, 10, call((count) => () => solve({ disks: 64 }).text({ count }))],
  [
    "`check` of a wasteful list, by disks",
    100_000,
    10,
    call((disks) => () => check("AB\nBA\n".repeat(200), { disks })),
  ],
  [
    "`check` of one long line, by moves",
    20_000,
    10,
    call((count) =>
      check.bind(null, solve({ disks: 20 }).text({ count, format: "arrows" }).replaceAll("\n", ", "), {
        disks: 20,
      }),
    ),
  ],
  [
    "`judge` uva254, by rows",
    10_000,
    10,
    call((rows) => judge.bind(null, "uva254", `100 ${3n ** 60n}\n`.repeat(rows))),
  ],
  [
    "`judge` uva10795, by disks",
    100_000,
    15,
    call((disks) =>
      judge.bind(
        null,
        "uva10795",
        `${disks}\n${randomLetters(2 * disks).replace(/./g, (peg) => `${peg.charCodeAt(0) - 64} `)}`,
      ),
    ),
  ],
  ["`hanoi distance`", 100_000, 40, command("distance")],
  ["`hanoi solve --count 1`", 100_000, 10, command("solve --count 1")],
];

export function* growthRows() {
  for (const [work, size, expected, contender] of WORK) {
    const [small, large] = [size, 10 * size].map((each) => race([contender(each)], 3)[0]);
    const sizes = [size, 10 * size].map((each) => each.toLocaleString("en")).join(" → ");
    const growth = large / small;
    yield {
      work: `${work}, ${sizes}`,
      result: `${duration(small)} → ${duration(large)}`,
      ratio: `${growth.toFixed(1)}×`,
      target: `about ${expected}×`,
      met: growth < 2 * expected,
    };
  }
}
