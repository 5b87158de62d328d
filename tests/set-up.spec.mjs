import { expect, openPage, test } from "./support.mjs";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("any disk of either board can be dragged, and the minimum follows", async ({ page }) => {
  const puzzle = await openPage(page, "start=AAA&goal=BBB&mode=edit");
  await puzzle.drag("AB", { share: 0.9 });
  await puzzle.drag("BA", { share: 0.9, part: "goal" });
  await expect(field(page, "Start")).toHaveValue("AAB");
  await expect(field(page, "Goal")).toHaveValue("BBA");
  await expect(page.locator(".summary")).toContainText(/Fewest moves5.*once7.*twice5/);
  await expect(page).toHaveURL(/#start=AAB&goal=BBA&mode=edit$/);
  await puzzle.button("Undo").click();
  await puzzle.has("goal", "BBB");
});

test("the keyboard reaches a buried disk", async ({ page }) => {
  const puzzle = await openPage(page, "mode=edit");
  await puzzle.peg("C", "goal").focus();
  for (const key of ["Enter", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await puzzle.has("goal", "CBC");
  await expect(puzzle.locator.getByRole("status")).toHaveText(/Disk 2 is now on B. The minimum is \d moves./);
});

test("a bad field shows its cause and loses nothing", async ({ page }) => {
  const puzzle = await openPage(page, "start=ABC&goal=CBA&mode=edit");
  const type = async (name, text) => {
    await field(page, name).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("Start", "1 2 | 3 |");
  await puzzle.shows("Start: Disk 2 lies on the smaller disk 1 on peg A.");
  await expect(field(page, "Start")).toHaveValue("1 2 | 3 |");
  await puzzle.has("start", "ABC");
  await type("Start", "4 2 1｜3｜");
  await puzzle.shows("they have 4 and 3");
  await type("Goal", "bbba");
  await expect(field(page, "Start")).toHaveValue("AABA");
  await puzzle.has("goal", "BBBA");
  await type("Number of disks", "65");
  await puzzle.shows("The board's limit is 64 disks");
});

test("the tools change the puzzle", async ({ page }) => {
  const puzzle = await openPage(page, "mode=edit");
  await puzzle.button("More disks").click();
  await puzzle.button("Swap").click();
  await puzzle.has("start", "CCCC");
  await page.getByLabel("Rules", { exact: true }).selectOption("adjacent");
  await puzzle.has("minimum", 80n);
  await page.getByLabel("Number of pegs").selectOption("4");
  await puzzle.has("minimum", 9n);
  await expect(page.getByLabel("Rules", { exact: true })).toHaveValue("classic");
  await puzzle.button("Random").click();
  for (const [name, minimum] of [
    ["The largest disk moves twice", 5n],
    ["Four pegs: Reve's puzzle", 33n],
    ["The 64 disks of the legend", 2n ** 64n - 1n],
  ]) {
    await page.getByText("Examples", { exact: true }).click();
    await puzzle.button(name).click();
    await puzzle.has("minimum", minimum);
  }
  await page.getByLabel("Number of pegs").selectOption("4");
  await puzzle.shows("The board's limit is 12 disks");
  await expect(page.getByLabel("Number of pegs")).toHaveValue("3");
});
