// A seed gives the puzzle that the solver's tests pin, through every interface.

import { distance, random } from "../lib/index.js";
import { expect, openHost, openPage, test } from "./support.mjs";

const PINNED = { start: "CACAA", goal: "CBBCB" };

test("the library, the element and a link agree", async ({ page }) => {
  expect(random({ seed: "s1042", length: [20, 24] })).toEqual(PINNED);
  for (const open of [
    () => openHost(page, '<hanoi-puzzle seed="S1042 " length="20–24"></hanoi-puzzle>'),
    () => openPage(page, "seed=s1042&length=20..24"),
  ])
    expect(await (await open()).run((element) => element.save())).toMatchObject(PINNED);
});

test("a class gets different puzzles of one length", () => {
  const puzzles = Array.from({ length: 30 }, (_, student) => random({ seed: `s${student}`, length: 22 }));
  expect(new Set(puzzles.map(({ start, goal }) => distance(start, goal)))).toEqual(new Set([22n]));
  expect(new Set(puzzles.map(({ start, goal }) => start + goal)).size).toBeGreaterThan(27);
});

test("a length that cannot be met is refused, and the board stays", async ({ page }) => {
  expect(() => random({ disks: 3, length: [8, 9] })).toThrow("from 1 to 7");
  expect(() => random({ length: [1, 2, 3] })).toThrow("such as 20..24");
  const puzzle = await openHost(page, '<hanoi-puzzle seed="s1042" length="20..24"></hanoi-puzzle>');
  await puzzle.run((element) => (element.disks = 3));
  await puzzle.shows("from 1 to 7");
  await puzzle.has("state", PINNED.start);
});
