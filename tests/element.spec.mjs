import { expect, openHost, SCRIPT, test } from "./support.mjs";

const TAG = '<hanoi-puzzle start="AAB" goal="BBA"></hanoi-puzzle>';

test("methods and properties work at once, and fire their events", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  const events = await puzzle.record("hanoi-move", "hanoi-illegal", "hanoi-change");
  const results = await puzzle.run((element) => {
    const seen = [
      element.hint(),
      element.move("B", "A"),
      element.move("B", "C"),
      element.state,
      element.moveCount,
      element.remaining,
    ];
    Object.assign(element, { start: "AD", goal: "DA" });
    return [...seen, element.minimum, element.disks, element.pegs, element.getAttribute("start")];
  });
  expect(results).toEqual([{ disk: 3, from: "B", to: "C" }, false, true, "AAC", 1n, 4n, 3n, 2, 4, "AD"]);
  expect(await events()).toEqual([
    { from: "B", to: "A", reason: "Disk 3 cannot go on the smaller disk 1." },
    { disk: 3, from: "B", to: "C", state: "AAC", remaining: 4n, source: "script" },
    { start: "AD", goal: "DA", pegs: 4, rules: "classic" },
  ]);
});

test("setting the same puzzle again keeps the game", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  await puzzle.drag("BC");
  await puzzle.run(
    (element) => Object.assign(element, { start: "2 1 | 3 |", theme: "dark", panels: "moves" }).state,
  );
  await puzzle.has("state", "AAC");
});

test("properties set before the script loads are taken up", async ({ page }) => {
  const early =
    'Object.assign(document.querySelector("hanoi-puzzle"), { start: "AAB", goal: "BBA", mode: "watch", step: 2n })';
  const puzzle = await openHost(page, `<hanoi-puzzle></hanoi-puzzle><script>${early}</script>`);
  await puzzle.has("state", "CAC");
});

test("attributes may come one at a time, in any order", async ({ page }) => {
  await openHost(page, "");
  const outcomes = await page.evaluate(async () => {
    const orders = (items) =>
      items.length
        ? items.flatMap((item) => orders(items.filter((it) => it !== item)).map((rest) => [item, ...rest]))
        : [[]];
    const seen = new Set();
    for (const order of orders(
      Object.entries({ start: "AAAAB", goal: "BBBBA", rules: "adjacent", mode: "watch", step: "30" }),
    )) {
      const element = document.body.appendChild(document.createElement("hanoi-puzzle"));
      for (const [name, value] of order) {
        element.setAttribute(name, value);
        await new Promise((resolve) => setTimeout(resolve));
      }
      seen.add(`${element.state} ${element.error}`);
      element.remove();
    }
    return [[...seen], HanoiLab.solve("AAAAB", "BBBBA", { rules: "adjacent" }).stateAt(30)];
  });
  expect(outcomes[0]).toEqual([`${outcomes[1]} null`]);
});

test("a bad attribute shows its cause as text, and correcting it recovers", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  const errors = await puzzle.record("hanoi-error");
  for (const [name, value, cause] of [
    ["start", "3", "could mean 3 disks"],
    ["disks", "4", "disks is 4, but the arrangement has 3"],
    ["pegs", "many", "pegs: Expected a whole number"],
    ["mode", "<i>x</i>", "Unknown mode “<i>x</i>”"],
    ["panels", "map mop", "Unknown panels “mop”"],
    ["speed", "0", "above 0"],
    ["step", "6", "past the end"],
    ["moves", "BC\nBC", "Illegal at move 2 (line 2). Peg B is empty."],
  ]) {
    const before = await puzzle.locator.getAttribute(name);
    await puzzle.run((element, change) => element.setAttribute(...change), [name, value]);
    await puzzle.shows(cause);
    expect((await errors()).at(-1).message).toContain(cause);
    await puzzle.run((element, change) => void Object.assign(element, change), { [name]: before });
    await puzzle.has("error", null);
    await expect(page.locator(".banner")).toBeHidden();
    await puzzle.has("minimum", 5n);
  }
});

test("an illegal list is no error where the Check panel reports on it", async ({ page }) => {
  const puzzle = await openHost(
    page,
    '<hanoi-puzzle moves="AB AB" mode="watch" panels="check"></hanoi-puzzle>',
  );
  await expect(page.locator(".report")).toHaveAttribute("data-verdict", "illegal");
  await puzzle.has("error", null);
});

test("peg-base and checkedList say how numbered pegs count", async ({ page }) => {
  const puzzle = await openHost(
    page,
    '<hanoi-puzzle start="B" moves="1 2" peg-base="0" mode="watch" step="1" panels="check"></hanoi-puzzle>',
  );
  await puzzle.has("state", "C");
  await puzzle.has("checkedList", { text: "1 2", pegBase: 0, pegNames: null });
  await puzzle.run((element) => void (element.checkedList = { text: "1 2", pegBase: 1 }));
  await expect(page.locator(".report")).toHaveAttribute("data-verdict", "illegal");
  await puzzle.run((element) => void (element.checkedList = null));
  await puzzle.finds();
});

test("reset() begins afresh, where Restart keeps the moves to redo", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  await puzzle.drag("BC");
  await puzzle.button("Restart").click();
  await puzzle.button("Redo").click();
  await puzzle.has("state", "AAC");
  await puzzle.run((element) => element.reset());
  await expect(puzzle.button("Redo")).toBeDisabled();
});

test("a puzzle that is bad from the first shows no stand-in", async ({ page }) => {
  const puzzle = await openHost(page, '<hanoi-puzzle disks="65" lang="zh"></hanoi-puzzle>');
  await puzzle.shows("棋盘最多放 64 个盘子");
  await expect(page.locator("[part=board]")).toBeHidden();
  await puzzle.run((element) => void (element.disks = 2));
  await puzzle.drag("AB");
  await puzzle.has("state", "BA");
});

test("a list plays by itself in a figure", async ({ page }) => {
  const puzzle = await openHost(
    page,
    '<hanoi-puzzle moves="AB AC" mode="watch" controls="none" speed="20" autoplay></hanoi-puzzle>',
  );
  await puzzle.has("state", "BCA");
  expect(await page.locator(".layout").innerText()).toBe("");
});

test("disks replaces a puzzle that the user chose", async ({ page }) => {
  const puzzle = await openHost(page, '<hanoi-puzzle disks="3" mode="edit"></hanoi-puzzle>');
  await puzzle.button("Swap").click();
  await expect(puzzle.locator).toHaveAttribute("start", "CCC");
  await puzzle.run((element) => void (element.disks = 5));
  await puzzle.has("minimum", 31n);
});

test("listeners may call back in, or throw", async ({ page, errors }) => {
  const puzzle = await openHost(page, `${SCRIPT}${TAG}${SCRIPT}`);
  const moves = await puzzle.record("hanoi-move");
  await puzzle.run((element) => {
    element.addEventListener("hanoi-move", () => {
      const next = element.hint();
      if (next) element.move(next.from, next.to);
    });
    element.addEventListener("hanoi-solved", () => {
      element.disks = 3;
      throw new Error("from a listener");
    });
  });
  await puzzle.drag("BC");
  expect((await moves()).map(({ remaining }) => remaining)).toEqual([4n, 3n, 2n, 1n, 0n]);
  expect(errors.splice(0).join()).toContain("from a listener");
  await puzzle.button("Undo").click();
  await puzzle.has("moveCount", 4n);
});
