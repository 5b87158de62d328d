// Random drags, keys, clicks, attributes and sizes. MONKEY_SEED and MONKEY_STEPS vary the run.

import { expect, openHost, test } from "./support.mjs";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 1000);

const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowUp Enter Space Escape Home End 1 2 3 4 h g + - Control+z Control+y".split(
    " ",
  );
const CHANGES = [
  ...["play", "play", "play", "edit", "watch", "bad"].map((mode) => ({ mode })),
  ...[1, 3, 5, 12, 64, 65].map((disks) => ({ disks, start: null, goal: null })),
  ...["classic", "cyclic", "adjacent"].map((rules) => ({ rules, pegs: 3, route: null })),
  { pegs: 4, rules: null },
  { start: "CBAAB", goal: "ACBBA", disks: null },
  { start: "AXB" },
  ...["AB AC", "AB AB", null].map((moves) => ({ moves })),
  ...["twice", null].map((route) => ({ route })),
  ...["map", "why", "recursion", "moves", "check map"].map((panels) => ({ panels })),
  ...["full", "basic", "none"].map((controls) => ({ controls })),
  ...[2, 1e9].flatMap((speed) => [
    { speed, autoplay: true },
    { step: speed, autoplay: false },
  ]),
  ...["hint finish new minimum remaining", "finish", null, null].map((hide) => ({ hide })),
  ...[true, false].map((fill) => ({ fill })),
  { lang: "zh", theme: "dark" },
  { lang: "en", theme: "light" },
];

/** What is inconsistent, as judged by the library and by what a screen reader is told. */
function faults(element) {
  const { start, goal, pegs, rules } = element.save();
  const options = { pegs, rules };
  const told = [...element.shadowRoot.querySelectorAll("[part=board] [data-peg]")].map(
    (peg) => peg.ariaLabel.match(/\d+/g) ?? [],
  );
  const replayed = HanoiLab.check(start, goal, element.history, options);
  const inPlay = element.shadowRoot.querySelector("[data-mode=play]");
  return [
    element.remaining !== HanoiLab.distance(element.state, goal, options) && "remaining",
    element.minimum !== HanoiLab.distance(start, goal, options) && "minimum",
    HanoiLab.distance(JSON.stringify(told), element.state, options) !== 0n && "labels",
    replayed.verdict === "illegal" && "history",
    // The history stops at a long automatic run.
    inPlay && element.moveCount <= 100_000n && replayed.state !== element.state && "state",
  ].filter(Boolean);
}

for (const seed of [SEED, SEED + 1, SEED + 2]) {
  test(`${STEPS} random actions from seed ${seed} leave the board consistent`, async ({ page }) => {
    test.setTimeout(60_000 + 200 * STEPS);
    let state = seed * 7919;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const pick = (items) => items[Math.floor(random() * items.length)];
    const puzzle = await openHost(page, '<hanoi-puzzle controls="full" panels="map"></hanoi-puzzle>');
    const pointAt = async (selector) => {
      const point = await puzzle.run(
        (element, [wanted, ...shares]) => {
          const boxes = [...element.shadowRoot.querySelectorAll(wanted)]
            .map((it) => it.getBoundingClientRect())
            .filter((box) => box.width);
          const box = boxes[Math.floor(shares[0] * boxes.length)];
          return box ? [box.x + box.width * shares[1], box.y + box.height * shares[2]] : [0, 0];
        },
        [selector, random(), random(), random()],
      );
      await page.mouse.move(...point);
    };
    const drag = async () => {
      await pointAt(".board, .area");
      await page.mouse.down();
      await pointAt(".board, .area");
      if (random() < 0.8) await page.mouse.up();
    };
    const click = async () => {
      await pointAt("button, summary, [role=option], [type=range]");
      await page.mouse.down();
      await page.mouse.up();
    };
    const key = () => page.keyboard.press(pick(KEYS));
    const change = () =>
      puzzle.run((element, properties) => void Object.assign(element, properties), pick(CHANGES));
    const call = () =>
      puzzle.run(
        (element, name) => void element[name](),
        pick(["undo", "redo", "hint", "play", "pause", "reset"]),
      );
    const resize = () =>
      puzzle.run(
        (element, width) => (element.style.width = `${width}px`),
        pick([0, 40, 320, 700, 1200, 1200]),
      );
    const move = () => puzzle.run((element) => document.body.append(element));
    // The "Open a file" button must not wait for a person.
    page.on("filechooser", () => {});

    for (let step = 0; step < STEPS; step++) {
      await pick([drag, drag, drag, click, click, key, key, key, change, change, call, resize, move])();
      expect(await puzzle.run(faults), `after step ${step}`).toEqual([]);
    }
  });
}
