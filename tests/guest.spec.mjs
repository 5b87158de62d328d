// How the element behaves on somebody else's page.

import { expect, frames, openHost, PHONE, Puzzle, SITE, swipe, test } from "./support.mjs";

const TAG = "<hanoi-puzzle></hanoi-puzzle>";
const gap = (height) => `<div style="height: ${height}px"></div>`;

test("drags land true under a scaled ancestor, after scrolling and after a shift", async ({ page }) => {
  const puzzle = await openHost(
    page,
    `${gap(900)}<div id="box" style="width: 900px; scale: 0.5">${TAG}</div>${gap(900)}`,
  );
  await page.evaluate(() => scrollTo(0, 800));
  await puzzle.drag("AC");
  await puzzle.hold("A", "C");
  await page
    .locator("#box")
    .evaluate((box) => (box.style.cssText = "width: 600px; scale: 1.3; margin-left: 350px"));
  const { x, y } = await puzzle.point("B");
  await page.mouse.move(x, y);
  await page.mouse.up();
  await puzzle.has("state", "CBA");
});

test("it can be shown late, resized, and moved to another parent", async ({ page }) => {
  const puzzle = await openHost(
    page,
    `<details><summary>Open</summary><div id="tab" hidden>${TAG}</div></details><aside></aside>`,
  );
  await page.getByText("Open").click();
  await page.locator("#tab").evaluate((tab) => (tab.hidden = false));
  await puzzle.drag("AC");
  await puzzle.run((element) => (element.style.width = "300px"));
  await puzzle.drag("AB");
  await puzzle.run((element) => document.querySelector("aside").append(element));
  await puzzle.drag("CB");
  await puzzle.has("state", "BBA");
});

test("it can be removed while a disk is held", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  await puzzle.hold("A", "C");
  const element = await puzzle.locator.elementHandle();
  await element.evaluate((it) => it.remove());
  await page.mouse.up();
  await element.evaluate((it) => document.body.append(it));
  await puzzle.drag("AB");
  await puzzle.has("history", "1 from A to B\n");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch on a stack drags, and one elsewhere scrolls", async ({ page }) => {
    const puzzle = await openHost(page, `${gap(300)}${TAG}${gap(2000)}`);
    const up = ({ x, y }) => ({ x, y: y - 120 });
    await swipe(page, await puzzle.point("A"), up(await puzzle.point("B")));
    await puzzle.has("state", "BAA");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, await puzzle.point("C"), up(await puzzle.point("C")));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await puzzle.has("moveCount", 1n);
  });

  test("a swipe over a map that has nothing to drag scrolls", async ({ page }) => {
    await openHost(page, `<hanoi-puzzle controls="none" panels="map"></hanoi-puzzle>${gap(2000)}`);
    const { x, y } = await page.getByRole("application").boundingBox();
    await swipe(page, { x: x + 100, y: y + 150 }, { x: x + 100, y: y + 10 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test("keys act only with the focus, and those it uses stay inside", async ({ page }) => {
  const puzzle = await openHost(
    page,
    `${TAG}<script>heard = []; addEventListener("keydown", ({ key }) => heard.push(key))</script>`,
  );
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => heard.splice(0));
  };
  expect(await press("1", "3", "ArrowRight")).toEqual(["1", "3", "ArrowRight"]);
  await puzzle.peg("A").focus();
  expect(await press("Space", "ArrowRight", "Enter", "x", "Escape")).toEqual(["x", "Escape"]);
  await puzzle.has("state", "BAA");
  await puzzle.run((element) => void (element.mode = "watch"));
  expect(await press("ArrowRight", "ArrowLeft", "End")).toEqual([]);
  await page.getByRole("textbox").focus();
  expect(await press("s", "ArrowLeft")).toEqual([]);
  await puzzle.has("step", 7n);
});

test("fifty are independent, and idle or off-screen ones ask for no frames", async ({ page }) => {
  const count =
    "<script>asked = 0; const ask = requestAnimationFrame; requestAnimationFrame = (run) => (asked++, ask(run))</script>";
  const first = await openHost(
    page,
    `${count}${TAG.repeat(49)}<hanoi-puzzle disks="30" mode="watch" autoplay></hanoi-puzzle>`,
  );
  await first.drag("AB");
  expect(
    await page.locator("hanoi-puzzle").evaluateAll((all) => all.filter((it) => it.moveCount).length),
  ).toBe(1);
  const askedMeanwhile = () =>
    page.evaluate(async () => {
      const before = asked;
      for (let frame = 0; frame < 20; frame++) await new Promise(ask);
      return asked - before;
    });
  await expect.poll(askedMeanwhile).toBe(0);
  const last = new Puzzle(page, page.locator("hanoi-puzzle").last());
  await last.locator.scrollIntoViewIfNeeded();
  await expect.poll(() => last.get("step")).toBeGreaterThan(0n);
});

test("a thousand that are made and removed leave nothing behind", async ({ page }) => {
  const spy =
    "<script>WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...all) { super(...all); window.memory = this.exports.memory } }</script>";
  await openHost(page, spy);
  const session = await page.context().newCDPSession(page);
  const churn = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      await page.evaluate(
        () =>
          (document.body.innerHTML =
            '<hanoi-puzzle disks="20" panels="map" mode="watch" autoplay></hanoi-puzzle>'.repeat(50)),
      );
      await frames(page, 2);
      await page.evaluate(() => document.body.replaceChildren());
      await session.send("HeapProfiler.collectGarbage");
    }
    await frames(page);
    await session.send("HeapProfiler.collectGarbage");
    return {
      ...(await session.send("Memory.getDOMCounters")),
      wasm: await page.evaluate(() => memory.buffer.byteLength),
    };
  };
  const before = await churn(3);
  const after = await churn(20);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.wasm - before.wasm).toBeLessThan(500_000);
});

test("hostile CSS does not get in", async ({ page }) => {
  const puzzle = await openHost(page, TAG);
  const looks = () => page.locator(".layout").screenshot();
  await page.addStyleTag({ content: "hanoi-puzzle { width: 600px; position: fixed; top: 0; left: 0 }" });
  await puzzle.point("A");
  await frames(page);
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } button, canvas, div, p { display: none !important }
      * { color: red !important; font: italic 40px/4 serif !important; letter-spacing: 9px !important; text-transform: uppercase !important;
          text-align: right !important; white-space: pre !important; direction: rtl; box-sizing: content-box !important }`,
  });
  expect((await looks()).equals(before)).toBe(true);
});

test("it runs under a strict content security policy, and makes no request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().slice(SITE.length)));
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const puzzle = await openHost(page, '<hanoi-puzzle controls="full" panels="why map"></hanoi-puzzle>', {
    headers,
  });
  await puzzle.drag("AC");
  await puzzle.tab("Map");
  await puzzle.has("state", "CAA");
  expect(requests.filter((name) => name !== "icon.svg")).toEqual(["host.html", "hanoi-lab.js"]);
});

test("where wasm is blocked, it says so", async ({ page, errors }) => {
  await openHost(page, TAG, { headers: { "content-security-policy": "default-src 'self'" } });
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  expect(errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
});

test("it lays itself out by its own width", async ({ page }) => {
  const puzzle = await openHost(page, '<hanoi-puzzle panels="moves"></hanoi-puzzle>');
  const isBeside = async () =>
    (await page.locator(".panels").boundingBox()).y === (await page.locator(".main").boundingBox()).y;
  await expect.poll(isBeside).toBe(true);
  await puzzle.run((element) => (element.style.width = "500px"));
  await expect.poll(isBeside).toBe(false);
});

test("it follows the host's colour scheme and custom properties, on the canvas too", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const puzzle = await openHost(page, TAG);
  await expect(page.locator(".main")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await puzzle.point("A");
  for (const content of [":root { color-scheme: light dark }", "body { --hanoi-disk: teal }"]) {
    await frames(page);
    const before = await puzzle.picture();
    await page.addStyleTag({ content });
    await expect.poll(() => puzzle.picture()).not.toBe(before);
  }
  await expect(page.locator(".main")).toHaveCSS("background-color", "rgb(34, 37, 43)");
});
