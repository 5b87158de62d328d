import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { check, distance, judge, legalMoves, solve } from "../lib/index.js";

const vectors = (name) =>
  readFileSync(`crates/hanoi-solver/tests/solver/vectors/${name}.txt`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

test("the wasm gives the vectors' distances", () => {
  for (const [start, goal, shortest, once] of vectors("three-pegs")) {
    expect([
      distance(start, goal),
      solve(start, goal).length,
      distance(start, goal, { largestOnce: true }),
    ]).toEqual([shortest, shortest, once].map(BigInt));
  }
  for (const [rules, start, goal, length] of vectors("restricted"))
    expect(distance(start, goal, { rules })).toBe(BigInt(length));
  for (const [start, goal, length] of vectors("four-pegs").filter(([start]) => start.length < 15)) {
    const solution = solve(start, goal, { pegs: 4 });
    expect(solution.length).toBe(BigInt(length));
    expect(check(start, goal, solution.text(), { pegs: 4 }).verdict).toBe("optimal");
  }
});

test("counts of any size cross in both directions", () => {
  expect(distance({ disks: 1_000_000 }) === 2n ** 1_000_000n - 1n).toBe(true);
  expect(distance({ disks: 500, rules: "adjacent" })).toBe(3n ** 500n - 1n);
  const solution = solve({ disks: 300 });
  expect(distance("A".repeat(300), solution.stateAt(3n ** 150n))).toBe(3n ** 150n);
  expect(judge("uva10795", `100\n${"1 ".repeat(100)}\n${"3 ".repeat(100)}`)).toBe(
    `Case 1: ${2n ** 100n - 1n}\n`,
  );
  expect(judge("uva254", `100 ${2n ** 99n}`)).toBe("0 99 1\n");
});

test("solutions that take turns stay their own", () => {
  const solutions = [
    solve("ABCABCABCABCABCAB"),
    solve("DBACDCB", "BBBCDDA"),
    solve({ disks: 30, pegs: 4 }),
    solve("ABCAB", { rules: "cyclic" }),
  ];
  const lists = solutions.map((solution) => [...solution]);
  for (const position of [0, 3, 9]) {
    for (const [index, solution] of solutions.entries())
      expect(solution.moveAt(position)).toEqual(lists[index][position]);
  }
  for (const [index, solution] of solutions.entries()) {
    const triples = lists[index].map(({ disk, from, to }) => [
      disk,
      "ABCD".indexOf(from),
      "ABCD".indexOf(to),
    ]);
    expect(BigInt(triples.length)).toBe(solution.length);
    expect(solution.text({ format: "json" }).trim()).toBe(JSON.stringify(triples));
    expect(solution.packed().join()).toBe(triples.map(([, from, to]) => from * 4 + to).join());
  }
});

test("text is read whole across blocks, whatever its characters", () => {
  const list = solve({ disks: 14 })
    .text()
    .replace(/(\d+) from (.) to (.)/g, "😀将盘子$1从$2移动到$3");
  expect(check(list, { disks: 14, lang: "zh-CN" })).toMatchObject({
    verdict: "optimal",
    moveCount: 16383n,
    message: expect.stringContaining("最优解"),
  });
  expect(distance("ＡＡＢ", "\ufeffb b a")).toBe(5n);
});

test("bad input throws its cause, and the library goes on working", () => {
  const huge = solve({ disks: 64 });
  for (const [call, cause] of [
    [() => distance("AAE", "BBA"), "Start: Disk 3 is on peg “E”"],
    [() => distance("AAB", "BB"), "they have 3 and 2"],
    [() => distance("AAB", "BBA", { rules: "fast" }), "Unknown rules “fast”"],
    [() => distance("AAA", "CCC", { rule: "cyclic" }), "Unknown option “rule”"],
    [() => distance({ start: "AAB", goal: "BBA", pegs: 3, disks: 3 }), "Unknown option “start”"],
    [() => distance(), "Give a start"],
    [() => distance(3), "as strings"],
    [() => distance("AAB", null), "must be a string"],
    [() => distance(["A"], "B"), "must be a string"],
    [() => distance({ disks: 2.5 }), "safe integer"],
    [() => distance({ disks: 1e15 }), "limit for this puzzle is 1000000"],
    [() => distance("A".repeat(1e8)), "limit for this puzzle is 1000000"],
    [() => distance("AB".repeat(9), "D".repeat(18)), "The limit is 16"],
    [() => huge.moveAt(2 ** 53), "safe integer"],
    [() => huge.stateAt(-1n), "0 or more"],
    [() => huge.moveAt(huge.length), "past the end"],
    [() => huge.packed(), "256 MB"],
    [() => huge.text({ format: "morse", count: 1 }), "Unknown format"],
    [() => legalMoves("AD", { pegs: 3 }), "3 pegs"],
    [() => check("AA", "CC", "AB\nA ->"), "Line 2:"],
    [() => check("AA", "CC", 5), "must be a string"],
    [() => check("AA", "CC"), "a start, a goal and a list"],
    [() => judge("codevs3145", "64"), "256 MB"],
    [() => judge("uva1", "3"), "Unknown problem"],
  ]) {
    expect(call, cause).toThrow(cause);
    expect(huge.moveAt(1)).toEqual({ disk: 2, from: "A", to: "C" });
  }
});

test("a million solutions do not grow memory, and the element imports on a server", () => {
  const script = `
    import "hanoi-lab/element";
    import { solve } from "hanoi-lab";
    const run = (count) => {
      for (let index = 0; index < count; index++) solve("AABCABCABC", "BBACCABACA");
      gc();
      return process.memoryUsage().external + process.memoryUsage().heapUsed;
    };
    console.log(String(-run(10_000) + run(1_000_000)));`;
  expect(
    Number(execFileSync("node", ["--expose-gc", "--input-type=module"], { input: script })),
  ).toBeLessThan(500_000);
});

test("the script is within its size budget, and reads the same in any charset", () => {
  const script = readFileSync("dist/hanoi-lab.js");
  expect(gzipSync(script).length).toBeLessThan(150_000);
  expect(script.every((byte) => byte < 128)).toBe(true);
});
