import { readFileSync } from "node:fs";
import { expect, openPage, test } from "./support.mjs";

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
  const go = async (text) => {
    await page.getByRole("textbox", { name: "Go to move" }).fill(text);
    await page.keyboard.press("Enter");
  };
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
    "9,223,372,036,854,775,808Disk 64A → C",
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
  let puzzle = await openPage(page, "disks=2");
  await page.getByLabel("Format").selectOption("arrows");
  await puzzle.button("Copy").click();
  await puzzle.shows("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("A->B\nA->C\nB->C\n");

  puzzle = await openPage(page, "disks=64");
  await page.getByLabel("Format").selectOption("words");
  await page.getByLabel("From move").fill("9223372036854775808");
  await page.getByLabel("How many").fill("1");
  const [download] = await Promise.all([page.waitForEvent("download"), puzzle.button("Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe("64 from A to C\n");
});
