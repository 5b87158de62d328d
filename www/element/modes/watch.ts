/** Solution: the transport, the scrubber, the speed and "go to move". */

import { unpack } from "../../engine/data.ts";
import { wasm } from "../../engine/wasm.ts";
import { h } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, faultLine, iconButton, keys, showValue, stat } from "../widgets.ts";

/** The scrubber has a notch for each move, up to this many. */
const NOTCHES = 2000n;
const SLOW_SPEEDS = [0.5, 1, 1.5, 2.5, 5, 10, 20, 50];

export function watchStats(session: Session): HTMLElement {
  return h(
    "div",
    { class: "stats" },
    stat(
      () => session.t.move,
      () => session.status.position,
    ),
    stat(
      () => session.t.lengthOf[session.status.route],
      () => session.status.length,
    ),
  );
}

export function watchKeys(
  session: Session,
): Record<"ArrowLeft" | "ArrowRight" | "Home" | "End" | " ", () => void> {
  return {
    ArrowLeft: () => session.act((lab) => lab.undo()),
    ArrowRight: () => session.act((lab) => lab.redo(true)),
    Home: () => session.act((lab) => lab.reset()),
    End: () => session.act((lab) => lab.seek(session.status.length)),
    " ": () => session.act((lab) => (session.status.playing ? lab.pause() : lab.play())),
  };
}

/** Powers of ten follow the slow speeds, until the whole takes under a second. */
function speeds(length: bigint): number[] {
  const fast = Array.from({ length: Math.max(String(length).length - 1, 2) }, (_, index) =>
    Number(`1e${index + 2}`),
  );
  return [...SLOW_SPEEDS, ...fast];
}

function caption(session: Session): string {
  const { status, t, checked } = session;
  const atEnd = status.position === status.length;
  if (atEnd && status.route === "list" && checked) return session.say(checked.message).split("\n")[0] ?? "";
  if (atEnd) return t.reachedGoal;
  // Nobody can read it at speed.
  if (status.playing && session.attributes.speed > 5) return "";
  const [last] = status.position ? session.lab.moves(status.position - 1n, 1) : [];
  return last === undefined ? t.pressPlay : t.moved(unpack(last));
}

/** An author's own list or route stands alone, unless the whole lab is on offer. */
function offersShortest(session: Session): boolean {
  const { status, attributes } = session;
  const isOther = status.route === "list" || status.length > status.minimum;
  return (
    isOther && !session.hides("finish") && (attributes.controls === "full" || attributes.panels.length > 0)
  );
}

export function watchControls(session: Session): HTMLElement {
  const { attributes } = session;
  const actions = watchKeys(session);
  const notches = () => (session.status.length < NOTCHES ? session.status.length : NOTCHES);
  const isPast = () => session.status.canUndo;
  const endsInFault = () =>
    !isShort() && session.status.route === "list" && session.checked?.verdict === "illegal";
  const isShort = () => session.status.canRedo;

  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    max: () => String(notches()),
    "aria-label": () => session.t.scrubber,
    "aria-valuetext": () => session.t.position(session.status),
    oninput: () =>
      session.act((lab) => lab.seek((BigInt(scrubber.value) * session.status.length) / (notches() || 1n))),
    onkeydown: keys(() => actions),
  });
  showValue(
    scrubber,
    () =>
      String(
        (session.status.position * notches() + session.status.length / 2n) / (session.status.length || 1n),
      ),
    notches,
  );

  const speed = h("input", {
    type: "range",
    max: () => speeds(session.status.length).length - 1,
    "aria-label": () => session.t.speed,
    "aria-valuetext": () => session.t.perSecond(attributes.speed),
    oninput: () => attributes.setSpeed(speeds(session.status.length)[speed.valueAsNumber] as number),
  });
  showValue(
    speed,
    () => String(speeds(session.status.length).filter((notch) => notch < attributes.speed).length),
    notches,
  );

  const fault = faultLine(session);
  const target = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": () => session.t.goToMove,
    placeholder: () => session.t.goToMove,
    "aria-invalid": fault.failed,
  });
  const go = (event: Event) => {
    event.preventDefault();
    fault.attempt(() => session.act((lab) => lab.setStep(wasm().parseCount(target.value))));
  };

  return h(
    "div",
    { class: "controls" },
    h(
      "p",
      { class: "advice", "data-tone": () => endsInFault() && "bad" },
      h("span", {}, () => caption(session)),
      button(
        () => session.t.showShortest,
        () => session.act((lab) => lab.watchRoute("shortest")),
        {
          class: "link",
          hidden: () => !offersShortest(session),
        },
      ),
      button(
        () => session.t.backTo(session.t.modes[attributes.authorsMode]),
        () => session.act((lab) => lab.setMode(attributes.authorsMode)),
        {
          class: "link",
          hidden: () => attributes.controls === "full" || attributes.authorsMode === "watch",
        },
      ),
    ),
    scrubber,
    h(
      "div",
      { class: "row watch" },
      h(
        "div",
        { class: "row transport" },
        iconButton("first", () => session.t.toStart, actions.Home, { enabled: isPast }),
        iconButton("back", () => session.t.stepBack, actions.ArrowLeft, { enabled: isPast }),
        iconButton(
          () => (session.status.playing ? "pause" : "play"),
          () => (session.status.playing ? session.t.pause : session.t.playSolution),
          actions[" "],
          { class: "button icon primary" },
        ),
        iconButton("next", () => session.t.stepOn, actions.ArrowRight, { enabled: isShort }),
        iconButton("last", () => session.t.toEnd, actions.End, { enabled: isShort }),
      ),
      h(
        "div",
        { class: "speed" },
        h("span", { "aria-hidden": true }, () => session.t.perSecond(attributes.speed)),
        speed,
      ),
      h(
        "form",
        { class: "row go", onsubmit: go },
        target,
        h("button", { class: "button" }, () => session.t.go),
      ),
    ),
    fault.node,
  );
}
