// Running out of memory costs the call that did so, and nothing else.

import { distance, solve } from "../lib/index.js";
import { expect, openHost, openPage, Puzzle, test } from "./support.mjs";

const OUT_OF_MEMORY = expect.objectContaining({ cause: { kind: "outOfMemory" } });
const HUGE_LIST = "AB\nBA\n".repeat(1_500_000);

/** Gives the wasm's memory a maximum of 6 MB, by rewriting that section of the module. */
function capMemory() {
  const [MEMORY_SECTION, HAS_MAXIMUM, PAGES] = [5, 1, 96];
  WebAssembly.Module = class extends WebAssembly.Module {
    constructor(bytes) {
      let at = 8;
      const number = (byte = bytes[at++]) => (byte < 128 ? byte : byte - 128 + 128 * number());
      while (bytes[at++] !== MEMORY_SECTION) at = number() + at;
      const [size, count, , initial] = bytes.subarray(at);
      const section = [size + 1, count, HAS_MAXIMUM, initial, PAGES];
      super(new Uint8Array([...bytes.subarray(0, at), ...section, ...bytes.subarray(at + 1 + size)]));
    }
  };
}

test("a failed allocation in packed or text leaves every solution working", () => {
  const solution = solve({ disks: 20 });
  const Real = Uint8Array;
  globalThis.Uint8Array = new Proxy(Real, {
    construct(_, given) {
      if (typeof given[0] === "number" && given[0] > 100_000)
        throw new RangeError("Array buffer allocation failed");
      return new Real(...given);
    },
  });
  try {
    expect(() => solution.packed()).toThrow(OUT_OF_MEMORY);
    expect(() => solution.text()).toThrow(OUT_OF_MEMORY);
  } finally {
    globalThis.Uint8Array = Real;
  }
  expect(solve("AAB", "BBA").length).toBe(5n);
  expect(distance("AAB", "BBA")).toBe(5n);
  expect(solution.packed()).toHaveLength(2 ** 20 - 1);
});

test.describe("when the wasm's memory cannot grow", () => {
  test.beforeEach(({ page }) => page.addInitScript(capMemory));

  test("the library throws, and then goes on, with earlier solutions and elements too", async ({ page }) => {
    const puzzle = await openHost(page, "<hanoi-puzzle></hanoi-puzzle>");
    await puzzle.drag("AC");
    const outcomes = await page.evaluate(() => {
      const { distance, solve } = HanoiLab;
      const earlier = solve("AAD", "DDA");
      const hard = ["BBCDDDDDCDBAACBB", "BBCDBBBCBBDBBBAA"];
      return [
        () => solve(...hard),
        () => distance(...hard),
        () => distance("A".repeat(1e6), "B".repeat(1e6)),
      ].map((call) => {
        try {
          return call();
        } catch ({ cause }) {
          return [cause?.kind, distance("AAB", "BBA"), earlier.stateAt(5)];
        }
      });
    });
    expect(outcomes).toEqual(Array(3).fill(["outOfMemory", 5n, "DDA"]));
    await puzzle.drag("AB");
    await puzzle.has("state", "CBA");
  });

  for (const [cause, exhaust] of [
    ["a file", (puzzle) => puzzle.checkFile(HUGE_LIST)],
    ["an attribute", (puzzle) => puzzle.run((element, list) => void (element.moves = list), HUGE_LIST)],
  ]) {
    test(`after ${cause}, an element says so, keeps its game and what it hides, and goes on`, async ({
      page,
    }) => {
      const puzzle = await openHost(
        page,
        '<hanoi-puzzle disks="4" panels="check" hide="minimum"></hanoi-puzzle>'.repeat(2),
      );
      const errors = await puzzle.record("hanoi-error");
      await puzzle.drag("AB AC");
      await exhaust(puzzle);
      await expect(page.locator(".banner")).toContainText("want of memory");
      expect(await errors()).toEqual([{ message: expect.stringContaining("want of memory") }]);
      await puzzle.has("history", "1 from A to B\n2 from A to C\n");
      await puzzle.button("Dismiss").click();
      await puzzle.drag("BC");
      await expect(puzzle.locator.locator(".stat b")).toHaveText(["3", "12"]);

      const neighbour = new Puzzle(page, page.locator("hanoi-puzzle").last());
      await neighbour.locator.scrollIntoViewIfNeeded();
      await neighbour.drag("AC");
      await neighbour.has("state", "CAAA");
    });
  }

  test("the page keeps its game, across a reload too", async ({ page }) => {
    const puzzle = await openPage(page, "disks=4");
    await puzzle.drag("AB");
    await puzzle.checkFile(HUGE_LIST);
    await puzzle.shows("want of memory");
    await puzzle.drag("AC");
    await page.reload();
    await puzzle.has("state", "BCAA");
    await puzzle.has("checkedList", null);
  });
});
