// The board does what the hand meant.

import { expect, openHost, openPage, PHONE, swipe, test, watchCanvases } from "./support.mjs";

/** Where a disk's number is on the screen. */
async function placeOf(puzzle, disk) {
  const { texts } = await puzzle.drawn("[part=board] canvas");
  const { x, y, size } = texts.find(({ text }) => text === String(disk));
  const box = await puzzle.locator.locator("[part=board]").boundingBox();
  return { x: box.x + x, y: box.y + y - size / 3 };
}

test("pressing a covered disk takes the top one, and shows and says so", async ({ page }) => {
  await watchCanvases(page);
  const puzzle = await openPage(page);
  const [top, covered] = [await placeOf(puzzle, 1), await placeOf(puzzle, 3)];
  await page.mouse.move(covered.x, covered.y);
  await page.mouse.down();
  await puzzle.shows("Only the top disk moves: that is disk 1.");
  await expect(puzzle.status).toContainText("Only the top disk moves");
  await page.mouse.move(covered.x + 500, covered.y, { steps: 3 });
  await expect.poll(async () => (await placeOf(puzzle, 1)).x).toBeGreaterThan(top.x + 400);
  expect(await placeOf(puzzle, 3)).toEqual(covered);
  await page.mouse.up();
  await puzzle.has("state", "CAA");
});

test("the opening line of every variant has the rule of the top disk", async ({ page }) => {
  for (const rules of ["classic", "cyclic", "adjacent"]) {
    await openPage(page, `disks=3&rules=${rules}`);
    await expect(page.locator(".advice")).toContainText("Only the top disk moves");
  }
});

for (const mode of ["play", "edit"]) {
  test(`in ${mode}, a disk that is released far outside goes back, and one near the edge lands`, async ({
    page,
  }) => {
    const style = "width: 400px; margin: 200px auto";
    const puzzle = await openHost(
      page,
      `<hanoi-puzzle mode="${mode}" controls="none" style="${style}"></hanoi-puzzle>`,
    );
    const { x } = await puzzle.point("C");
    const box = await page.locator("[part=board]").boundingBox();
    const dropAt = async (...point) => {
      await puzzle.hold("A", "C", { share: 0.1 });
      await page.mouse.move(...point);
      await page.mouse.up();
      await expect(page.locator(".root")).toHaveAttribute("data-holding", "false");
    };
    await dropAt(x, box.y - 150);
    await dropAt(x, box.y + box.height + 150);
    await dropAt(box.x + box.width + 150, box.y + 50);
    await puzzle.has("state", "AAA");
    await dropAt(box.x + box.width + 20, box.y + 50);
    await puzzle.has("state", "CAA");
  });
}

test("an action in the middle of a drag ends the drag", async ({ page }) => {
  const puzzle = await openPage(page);
  for (const interrupt of [
    (it) => it.undo(),
    (it) => it.reset(),
    (it) => (it.mode = "edit"),
    (it) => (it.disks = 3) && it.move("A", "C"),
  ]) {
    await puzzle.run((element) => Object.assign(element, { mode: "play" }).reset());
    await puzzle.drag("AB");
    await puzzle.hold("B", "C");
    await puzzle.run(interrupt);
    const state = await puzzle.get("state");
    await page.mouse.move(400, 400);
    await page.mouse.up();
    await puzzle.has("state", state);
    await expect(puzzle.locator.locator("[data-holding=true]")).toHaveCount(0);
  }
});

test("a pen drags", async ({ page }) => {
  const puzzle = await openPage(page);
  const session = await page.context().newCDPSession(page);
  for (const [type, peg] of [
    ["mousePressed", "A"],
    ["mouseMoved", "B"],
    ["mouseReleased", "B"],
  ]) {
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...(await puzzle.point(peg)),
      button: "left",
      buttons: 1,
      pointerType: "pen",
    });
  }
  await puzzle.has("state", "BAA");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags, taps, and can be cancelled", async ({ page }) => {
    const puzzle = await openPage(page);
    await swipe(page, await puzzle.point("A"), await puzzle.point("B"), "touchCancel");
    await expect(puzzle.locator.locator("[data-holding=true]")).toHaveCount(0);
    await swipe(page, await puzzle.point("A"), await puzzle.point("C", 0.2));
    await puzzle.has("state", "CAA");
    await puzzle.peg("A").tap();
    await puzzle.peg("B").tap();
    await puzzle.has("state", "CBA");
  });

  for (const [place, open] of [
    ["the page", (page) => openPage(page)],
    [
      "a page that scrolls",
      (page) => openHost(page, '<hanoi-puzzle></hanoi-puzzle><div style="height: 2000px"></div>'),
    ],
  ]) {
    test(`on ${place}, a tap straight after a quick drag counts`, async ({ page }) => {
      const puzzle = await open(page);
      const [from, to] = [await puzzle.point("A"), await puzzle.point("C", 0.4)];
      const undo = await puzzle.button("Undo").boundingBox();
      const moves = await puzzle.record("hanoi-move");
      const session = await page.context().newCDPSession(page);
      for (let round = 1; round <= 8; round++) {
        // The events carry their own times, so that the drag is a fling however slow the machine.
        let timestamp = Date.now() / 1000;
        const touch = (type, ...touchPoints) =>
          session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.008) });
        await touch("touchStart", from);
        for (const share of [0.2, 0.4, 0.6, 0.8, 1])
          await touch("touchMove", {
            x: from.x + (to.x - from.x) * share,
            y: from.y + (to.y - from.y) * share,
          });
        await touch("touchEnd");
        await touch("touchStart", { x: undo.x + undo.width / 2, y: undo.y + undo.height / 2 });
        await touch("touchEnd");
        await puzzle.has("moveCount", 0n);
        expect(await moves()).toHaveLength(round);
      }
    });
  }
});
