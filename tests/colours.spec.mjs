// Whatever has to be seen can be, in both themes and in forced colours.

import { expect, MODES, openPage, PANELS, test, watchCanvases } from "./support.mjs";

/** Gives the page `contrast(colour, element)`: WCAG's ratio of a colour to what lies behind an element. */
function addContrast() {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (const colour of ["white", ...colours])
      Object.assign(pixel, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) => {
    const parent = element.parentElement ?? element.getRootNode().host;
    return parent ? [...behind(parent), getComputedStyle(parent).backgroundColor] : [];
  };
  window.contrast = (colour, element) => {
    const [own, other] = [luminance([...behind(element), colour]) + 0.05, luminance(behind(element)) + 0.05];
    return Math.max(own / other, other / own);
  };
}

function faintBorders(controls) {
  const bordered = controls.filter((it) => getComputedStyle(it).borderTopWidth !== "0px");
  if (!bordered.length) return ["no control has a border"];
  return bordered
    .filter((it) => contrast(getComputedStyle(it).borderTopColor, it) < 3)
    .map((it) => it.outerHTML);
}

/** The contrast of peg B, which is empty, halfway up. */
function pegContrast(canvas) {
  const [red, green, blue, alpha] = canvas
    .getContext("2d")
    .getImageData(canvas.width / 2, canvas.height * 0.6, 1, 1).data;
  return contrast(`rgb(${red} ${green} ${blue} / ${alpha / 255})`, canvas);
}

test.beforeEach(({ page }) => page.addInitScript(addContrast));

for (const colorScheme of ["light", "dark"]) {
  for (const forcedColors of ["none", "active"]) {
    test(`borders, pegs and map edges reach 3:1 in ${colorScheme}, forced colours ${forcedColors}`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme, forcedColors });
      await watchCanvases(page);
      const controls = page
        .locator(".button:enabled, select, textarea, .stepper, input")
        .filter({ visible: true });
      const usable = controls.and(page.locator(":not([aria-disabled=true])"));
      for (const mode of MODES) {
        const puzzle = await openPage(page, `disks=4&mode=${mode}`);
        for (const panel of PANELS) {
          await puzzle.panel(panel);
          expect(await usable.evaluateAll(faintBorders), `${mode}, ${panel}`).toEqual([]);
        }
        await puzzle.panel("map");
        const { lines } = await puzzle.drawn(".area canvas:first-child");
        const edges = await page
          .locator(".area")
          .evaluate((area, colour) => contrast(colour, area), lines[0].colour);
        expect(edges, "edges").toBeGreaterThanOrEqual(3);
        for (const part of ["board", "goal"])
          expect(
            await page.locator(`[part=${part}] canvas`).evaluate(pegContrast),
            part,
          ).toBeGreaterThanOrEqual(3);
      }
      await page.getByRole("button", { name: "Share" }).click();
      expect(await usable.evaluateAll(faintBorders), "the dialog").toEqual([]);
    });
  }

  test(`forced ${colorScheme} colours keep what is chosen, and the icons`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, forcedColors: "active" });
    const puzzle = await openPage(page, "disks=3&mode=watch&step=2");
    const standingOut = (all, pseudo) =>
      all.map(
        (it) =>
          contrast(getComputedStyle(it, pseudo)[pseudo ? "borderTopColor" : "backgroundColor"], it) >= 3,
      );
    for (const panel of ["moves", "why", "recursion", "check"]) {
      await puzzle.panel(panel);
      const chosen = page.locator("[aria-selected=true], [aria-current=step]").filter({ visible: true });
      expect(new Set(await chosen.evaluateAll(standingOut)), panel).toEqual(new Set([true]));
      expect(new Set(await page.locator("[aria-selected=false]").evaluateAll(standingOut)), panel).toEqual(
        new Set([false]),
      );
    }
    expect(new Set(await page.locator(".icon").evaluateAll(standingOut, "::before"))).toEqual(
      new Set([true]),
    );
  });
}
