// Links and saved games that are out in the world. Add to format-1.json, and never change it.

import { readFileSync } from "node:fs";
import { expect, openHost, openPage, test } from "./support.mjs";

const { links, games } = JSON.parse(readFileSync("tests/format-1.json", "utf8"));

async function expectOpensAs(puzzle, expected) {
  await puzzle.point("A");
  const found = await puzzle.run(({ mode, state, minimum, moveCount, error }) => {
    return { mode, state, minimum: String(minimum), moveCount: String(moveCount), error };
  });
  expect(found).toEqual({ ...expected, error: null });
  await expect(puzzle.page.locator("#notice")).toBeHidden();
}

for (const { link, opensAs } of links) {
  test(`${link} opens as it did`, async ({ page }) => {
    for (const file of ["index.html", "embed.html"])
      await expectOpensAs(await openPage(page, link.slice(1), file), opensAs);
  });
}

for (const { saved, opensAs } of games) {
  test(`the game "${saved.game}" is restored`, async ({ page }) => {
    const puzzle = await openHost(page, "<hanoi-puzzle></hanoi-puzzle>");
    await puzzle.run((element, game) => element.restore(game), saved);
    await expectOpensAs(puzzle, opensAs);
    expect(await puzzle.run((element) => element.save())).toEqual(saved);
  });

  test(`the game "${saved.game}" is taken over from the first release's tab`, async ({ page, context }) => {
    await openHost(page, "");
    await page.evaluate((game) => sessionStorage.setItem("hanoi-lab", JSON.stringify(game)), saved);
    await expectOpensAs(await openPage(page, ""), opensAs);
    await expectOpensAs(await openPage(await context.newPage(), ""), opensAs);
  });
}
