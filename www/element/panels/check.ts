/** Checks a pasted or dropped list, and plays it on the board up to its fault. */

import type { Checked } from "../../engine/data.ts";
import { follow, h, when } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, faultLine, select } from "../widgets.ts";
import { judgeBox } from "./judge.ts";
import { textBox } from "./text-box.ts";

/** A list plays in about this time, unless the speed that is set is higher. */
const PLAYBACK_SECONDS = 12;

export function checkPanel(session: Session): HTMLElement {
  const fault = faultLine(session);
  let checked: Checked | undefined;
  follow(
    () => session.puzzleKey,
    () => (checked = undefined),
  );

  const box = textBox(
    session,
    () => session.t.listToCheck,
    () => session.t.listExample,
    run,
    fault.show,
  );
  box.take(session.host.getAttribute("moves") ?? "");
  const pegBase = select(
    () => session.t.pegBase,
    [
      ["", () => session.t.pegBaseAuto],
      ["0", "0 1 2"],
      ["1", "1 2 3"],
    ],
  );

  /** Loads the list again, since the user may have watched something else meanwhile. */
  function load(position: bigint): void {
    session.act((lab) => {
      checked = session.watchList(box.text(), pegBase.value || undefined);
      lab.setMode("watch");
      lab.seek(position);
    });
    // The attribute cannot say how its pegs count.
    session.attributes.writeWatched(pegBase.value ? undefined : box.text());
  }

  function run(): void {
    checked = undefined;
    if (!fault.attempt(() => load(0n))) return;
    const pace = Math.round(Number(session.status.length) / PLAYBACK_SECONDS);
    if (pace > session.attributes.speed) session.attributes.setSpeed(pace);
    session.act((lab) => lab.play());
  }

  // The second finding sets the moves against the minimum.
  const findings = (message: string) =>
    session.hides("minimum") ? message.split("\n").toSpliced(1, 1).join("\n") : message;
  const goTo = (position: () => bigint) => () => fault.attempt(() => load(position()));
  const report = () =>
    h(
      "div",
      { class: "report", "data-verdict": () => checked?.verdict },
      h("p", {}, () => checked && findings(session.say(checked.message))),
      button(
        () => session.t.toFirstWasted,
        goTo(() => checked?.wasted ?? 0n),
        { class: "link", hidden: () => !checked?.wasted },
      ),
      button(
        () => session.t.toFault,
        goTo(() => 2n ** 64n),
        { class: "link", hidden: () => checked?.verdict !== "illegal" },
      ),
    );

  return h(
    "div",
    { class: "prose" },
    box.node,
    h(
      "div",
      { class: "row" },
      button(() => session.t.checkButton, run, { class: "button primary" }),
      box.opener,
      pegBase,
    ),
    fault.node,
    h(
      "div",
      { role: "status" },
      when(() => checked, report),
    ),
    h(
      "details",
      { class: "judge" },
      h("summary", {}, () => session.t.judgeTitle),
      judgeBox(session),
    ),
  );
}
