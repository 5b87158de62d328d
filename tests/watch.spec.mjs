import { expect, openHost, openPage, test } from "./support.mjs";

test("the solution steps, plays and ends at the goal", async ({ page }) => {
  const puzzle = await openPage(page, "start=AAB&goal=BBA&mode=watch&step=2");
  await puzzle.has("state", "CAC");
  await puzzle.button("Previous move").click();
  await puzzle.has("state", "AAC");
  await puzzle.button("Next move").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=3/);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await puzzle.button("Play the moves").click();
  await puzzle.shows("The board matches the goal.");
  await expect(puzzle.button("Play the moves")).toBeVisible();
});

test("go to move and the scrubber are exact at 64 disks", async ({ page }) => {
  const puzzle = await openPage(page, "disks=64&mode=watch");
  const go = (text) => puzzle.enter("Go to move", text);
  await go("2^63");
  await puzzle.has("step", 2n ** 63n);
  await go("18,446,744,073,709,551,614");
  await puzzle.has("state", `B${"C".repeat(63)}`);
  await go("18446744073709551616");
  await puzzle.shows("past the end");
  const scrubber = page.getByRole("slider", { name: "Position" });
  await scrubber.fill("1000");
  await puzzle.has("step", 2n ** 63n - 1n);
  await scrubber.press("ArrowRight");
  await puzzle.has("state", `${"B".repeat(63)}C`);
  await expect(page.getByRole("option", { selected: true, name: /Disk/ })).toHaveText(
    "9,223,372,036,854,775,808 Disk 64 A → C",
  );
});

test("the moves panel draws few rows, scrolls past its window, and jumps on a click", async ({ page }) => {
  const puzzle = await openPage(page, "disks=64&mode=watch&step=1000000");
  const list = page.getByRole("listbox", { name: "Moves" });
  await expect(list.getByRole("option").first()).toContainText("999,9");
  expect(await list.getByRole("option").count()).toBeLessThan(30);
  for (const beyond of [1_001_900, 1_003_800]) {
    await list.evaluate((element) => (element.scrollTop = element.scrollHeight));
    await expect
      .poll(async () => Number((await list.locator(".number").first().innerText()).replaceAll(",", "")))
      .toBeGreaterThan(beyond);
  }
  const row = list.getByRole("option").nth(4);
  const number = BigInt((await row.locator(".number").innerText()).replaceAll(",", ""));
  await row.click();
  await puzzle.has("step", number);
});

test("playback at top speed fires at most one event a frame", async ({ page }) => {
  const puzzle = await openPage(page, "disks=64&mode=watch&speed=1e19");
  const counts = await puzzle.run(async (element) => {
    const seen = { moves: 0, frames: 1 };
    element.addEventListener("hanoi-move", () => seen.moves++);
    for (element.play(); element.playing; seen.frames++) await new Promise(requestAnimationFrame);
    return seen;
  });
  expect(counts.moves).toBeGreaterThan(1);
  expect(counts.moves).toBeLessThanOrEqual(counts.frames);
  await puzzle.has("step", 2n ** 64n - 1n);
});

test("the solution can be copied, and a range of a huge one downloaded", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  let puzzle = await openPage(page, "disks=2&mode=watch");
  await page.getByText("Save the solution").click();
  await page.getByLabel("Format").selectOption("arrows");
  await puzzle.button("Copy").click();
  await puzzle.shows("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("A->B\nA->C\nB->C\n");

  puzzle = await openPage(page, "disks=64&mode=watch");
  await page.getByText("Save the solution").click();
  await page.getByLabel("Format").selectOption("words");
  await page.getByLabel("From move").fill("9223372036854775808");
  await page.getByLabel("How many").fill("1");
  expect(await puzzle.download()).toEqual({
    name: `hanoi-moves-${2n ** 63n}-to-${2n ** 63n}.txt`,
    text: "64 from A to C\n",
  });
  await puzzle.shows("That is only a part");
});

test("saving is with the solution, or with the game where no tab leads there", async ({ page }) => {
  let puzzle = await openPage(page);
  await puzzle.panel("moves");
  await puzzle.shows("How to play");
  await expect(page.locator(".save")).toHaveCount(0);
  puzzle = await openHost(page, '<hanoi-puzzle disks="1" panels="moves"></hanoi-puzzle>');
  await page.getByText("Save the solution").click();
  expect(await puzzle.download()).toEqual({ name: "hanoi.txt", text: "1 from A to C\n" });
});

test("every way of choosing a move pauses", async ({ page }) => {
  const puzzle = await openPage(page, "disks=8&mode=watch&speed=0.01");
  for (const choose of [
    () => page.getByRole("option").nth(4).click(),
    () => page.getByRole("listbox").press("ArrowDown"),
    () => puzzle.enter("Go to move", "100"),
    () => page.getByRole("slider", { name: "Position" }).click({ position: { x: 100, y: 12 } }),
    () => puzzle.button("Next move").click(),
    () => puzzle.button("Previous move").click(),
  ]) {
    await puzzle.button("Play the moves").click();
    await puzzle.has("playing", true);
    await choose();
    await puzzle.has("playing", false);
  }
});

for (const mode of ["watch", "edit"]) {
  test(`a double click on a row lands on that row, from ${mode}`, async ({ page }) => {
    for (const place of [0.02, 0.5, 0.8, 0.99]) {
      await page.goto("about:blank");
      const puzzle = await openPage(page, `disks=8&mode=${mode}${mode === "watch" ? "&step=100" : ""}`);
      await expect(page.getByRole("listbox").getByRole("option").nth(9)).toBeVisible();
      const box = await page.getByRole("listbox").boundingBox();
      const point = [box.x + box.width / 2, box.y + box.height * place];
      const number = await puzzle.run(
        ({ shadowRoot }, at) =>
          shadowRoot.elementFromPoint(...at).closest("[role=option]").firstChild.textContent,
        point,
      );
      await page.mouse.dblclick(...point, { delay: 40 });
      await puzzle.has("step", BigInt(number));
    }
  });
}
