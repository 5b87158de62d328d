import { existsSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Requests here never reach a network: they are answered from dist/, under a sub-path. */
export const SITE = "https://hanoi.test/some/folder/";
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

export const test = base.extend({
  /** Errors in the console. A test that expects some takes them out. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    await use(errors);
    expect(errors).toEqual([]);
  },
  page: async ({ context, page, errors: _ }, use) => {
    await context.route("https://hanoi.test/**", (route) => {
      const path = `dist/${route.request().url().slice(SITE.length)}`;
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    await use(page);
  },
});

/** One `<hanoi-puzzle>`, as a user and a script see it. */
export class Puzzle {
  constructor(page, locator = page.locator("hanoi-puzzle").first()) {
    this.page = page;
    this.locator = locator;
  }

  run(script, argument) {
    return this.locator.evaluate(script, argument);
  }

  get(property) {
    return this.run((element, name) => element[name], property);
  }

  async has(property, value) {
    await expect.poll(() => this.get(property)).toEqual(value);
  }

  async shows(text) {
    await expect(
      this.locator.locator(".layout, .banner").getByText(text).filter({ visible: true }).first(),
    ).toBeVisible();
  }

  button(name) {
    return this.locator.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.locator.getByRole("tab", { name, exact: true }).click();
  }

  peg(name, part = "board") {
    return this.locator.locator(`[part=${part}] [data-peg=${name}]`);
  }

  /** A point in a peg's column, at a share of its height from the top. */
  async point(name, share = 0.8, part = "board") {
    await expect(this.locator.locator(`[part=${part}] canvas`)).toHaveAttribute("width", /\d/);
    const box = await this.peg(name, part).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height * share };
  }

  async hold(from, to, { share, part } = {}) {
    const [begin, end] = [await this.point(from, share, part), await this.point(to, 0.3, part)];
    await this.page.mouse.move(begin.x, begin.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
  }

  /** Drags each of some moves, such as "AB AC". */
  async drag(moves, options) {
    for (const [from, to] of moves.split(" ")) {
      await this.hold(from, to, options);
      await this.page.mouse.up();
    }
  }

  /** Returns a function that gives the details of these events so far. */
  async record(...types) {
    const log = await this.locator.evaluateHandle((element, names) => {
      const details = [];
      for (const name of names)
        element.ownerDocument.addEventListener(name, ({ detail }) => details.push(detail));
      return details;
    }, types);
    return () => log.jsonValue();
  }

  picture(selector = "[part=board] canvas") {
    return this.locator.locator(selector).evaluate((canvas) => canvas.toDataURL());
  }
}

export async function openPage(page, link = "", file = "index.html") {
  await page.goto(`${SITE}${file}#${link}`);
  return new Puzzle(page);
}

export const SCRIPT = '<script src="hanoi-lab.js"></script>';

/** Opens somebody else's page, with the script at its end unless the body has it. */
export async function openHost(page, body, { headers, script = !body.includes("hanoi-lab.js") } = {}) {
  const head =
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="icon.svg">';
  await page.route(`${SITE}host.html`, (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      headers,
      body: `${head}<body>${body}${script ? SCRIPT : ""}`,
    }),
  );
  return openPage(page, "", "host.html");
}

export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Draws a finger from one point to another, and ends the touch in the given way. */
export async function swipe(page, from, to, ending = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [from]);
  for (let step = 1; step <= 6; step++) {
    await send("touchMove", [
      { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 },
    ]);
  }
  await send(ending, []);
  await session.detach();
}
