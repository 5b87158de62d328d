/** Copies or downloads the solution, or a range of it. */

import { wasm } from "../../engine/wasm.ts";
import { RecipeSolution } from "../../library/solution.ts";
import type { Format } from "../../library/types.ts";
import { grouped, inBoth } from "../../messages/index.ts";
import { follow, h } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, download, faultLine, select } from "../widgets.ts";

/** As much as a clipboard takes without a pause: 14 MB in words. */
const MOST_MOVES = 1_000_000n;

const SAMPLES: Record<Format, string> = {
  words: "1 from A to C",
  arrows: "A->C",
  numbers: "1 3",
  json: "[[1,0,2],…]",
};

export function exportForm(session: Session): HTMLElement {
  const fault = faultLine(session);
  const format = select(() => session.t.format, Object.entries(SAMPLES));
  const [from, count] = ["1", "1000"].map((value) => h("input", { inputmode: "numeric", value })) as [
    HTMLInputElement,
    HTMLInputElement,
  ];
  const route = () => (session.status.route === "list" ? "shortest" : session.status.route);
  const needsRange = () =>
    (route() === "shortest" ? session.status.minimum : session.status.length) > MOST_MOVES;
  let copied = false;
  follow(
    () => session.puzzleKey + format.value + from.value + count.value,
    () => (copied = false),
  );

  function text(): string {
    const [first, most] = needsRange()
      ? ([from, count].map((field) => wasm().parseCount(field.value)) as [bigint, bigint])
      : [1n, MOST_MOVES];
    if (first < 1n || most > MOST_MOVES) throw { messages: inBoth((t) => t.badRange(grouped(MOST_MOVES))) };
    const { start, goal } = session.status;
    return new RecipeSolution(start, goal, session.status, route()).text({
      format: format.value as Format,
      skip: first - 1n,
      count: most,
    });
  }

  async function copy(listing: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(listing);
      copied = true;
      session.announcement = session.t.copied;
      session.render();
    } catch {
      fault.show(inBoth((t) => t.noClipboard));
    }
  }

  return h(
    "div",
    {
      class: "export",
      role: "group",
      "aria-label": () => session.t.exportSolution,
      hidden: () => session.hides("finish"),
      oninput: () => session.render(),
    },
    h("span", { class: "note", "aria-hidden": true }, () => session.t.exportSolution),
    h(
      "div",
      { class: "row", hidden: () => !needsRange() },
      h("label", {}, () => session.t.fromMove, from),
      h("label", {}, () => session.t.howMany, count),
    ),
    h(
      "div",
      { class: "row" },
      format,
      button(
        () => (copied ? session.t.copied : session.t.copy),
        () => fault.attempt(() => copy(text())),
      ),
      button(
        () => session.t.download,
        () => fault.attempt(() => download(`hanoi.${format.value === "json" ? "json" : "txt"}`, text())),
      ),
    ),
    fault.node,
  );
}
