import AxeBuilder from "@axe-core/playwright";
import { expect, openPage, PHONE, test } from "./support.mjs";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
}

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test.describe(`axe, ${colorScheme}`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...device });

    for (const mode of ["play", "edit", "watch"]) {
      test(`finds nothing in ${mode} with any panel`, async ({ page }) => {
        const puzzle = await openPage(page, `start=CBAAB&goal=ACBBA&step=3&mode=${mode}`);
        await puzzle.run((element) => element.move("C", "A"));
        for (const panel of ["Moves", "Why", "Map", "Recursion", "Check"]) {
          await puzzle.tab(panel);
          if (panel === "Check") await page.getByText("Answer a judge's problem").click();
          await expectAccessible(page);
        }
      });
    }

    test("finds nothing in a win, a fault, the dialog, the iframe or the tutorial", async ({ page }) => {
      const puzzle = await openPage(page, "disks=1&speed=fast");
      await puzzle.run((element) => element.move("A", "C"));
      await expectAccessible(page);
      await page.locator("#share").click();
      await expectAccessible(page);
      for (const file of ["embed.html", "learn.html"]) {
        await openPage(page, "lang=zh", file);
        await expectAccessible(page);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const link of ["disks=3", "disks=8&pegs=4", "disks=64", "disks=64&rules=adjacent"]) {
    test(`${link} fits on one screen, and within 320 px`, async ({ page }) => {
      for (const mode of ["play", "edit", "watch"]) {
        await page.setViewportSize(PHONE.viewport);
        const puzzle = await openPage(page, `${link}&mode=${mode}&step=5`);
        await puzzle.has("mode", mode);
        const last = await page.locator(mode === "edit" ? ".tools .menu" : ".main").boundingBox();
        expect(last.y + last.height, mode).toBeLessThanOrEqual(844);
        await page.setViewportSize({ width: 320, height: 600 });
        for (const panel of ["Why", "Map", "Recursion", "Check", "Moves"]) {
          await puzzle.tab(panel);
          expect(await page.evaluate(() => document.documentElement.scrollWidth), `${mode} ${panel}`).toBe(
            320,
          );
        }
        await page.evaluate(() => scrollTo(0, 0));
      }
    });
  }

  test("the canvas has a pixel for each of the screen's", async ({ page }) => {
    const puzzle = await openPage(page);
    await puzzle.point("A");
    expect(
      await page.locator("[part=board] canvas").evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(3);
  });
});
