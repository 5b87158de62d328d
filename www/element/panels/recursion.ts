/** The recursive algorithm, with its running line and its call stack at the next move. */

import type { Frame } from "../../engine/data.ts";
import { always, h, keyed, when } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, keys } from "../widgets.ts";

/** Of a deeper stack, only this many frames around the chosen one are listed. */
const LISTED_FRAMES = 9;

function signature({ procedure, height, from, to }: Frame): string {
  if (procedure === "gather") return `gather(${height}, →${to})`;
  if (procedure === "spread") return `spread(${height}, ${from}→)`;
  return `${procedure === "move" ? "move" : "solve"}(${height}, ${from}→${to})`;
}

export function recursionPanel(session: Session): HTMLElement {
  let stack: Frame[] | null = null;
  let stackKey = "";
  /** The depth of the frame that steps apply to, as in a debugger; by default the innermost. */
  let depth = Infinity;
  /** Where the last step led. A move from elsewhere goes back to the innermost frame. */
  let steppedTo: bigint | undefined;

  const chosen = () => Math.min(depth, (stack?.length ?? 0) - 1);
  const frame = () => stack?.[chosen()];
  const firstListed = () =>
    Math.max(Math.min(chosen() - (LISTED_FRAMES >> 1), (stack?.length ?? 0) - LISTED_FRAMES), 0);

  always(() => {
    const { mode, state, position, route } = session.status;
    const key = [session.puzzleKey, mode, state, position, route].join();
    if (key !== stackKey) {
      stack = session.lab.callStack();
      if (position !== steppedTo) depth = Infinity;
      stackKey = key;
    }
    session.lab.mark(frame()?.height ?? 0);
  });

  function choose(index: number): void {
    depth = Math.max(index, 0);
    session.render();
  }

  function step(out: boolean): void {
    const { leftInCall, leftInStatement } = frame() as Frame;
    const moves = out ? leftInCall : leftInStatement;
    // A call that returns leaves its caller chosen, which may be several frames up.
    const running = (stack as Frame[]).findLastIndex(
      (caller, index) => index <= chosen() && caller.leftInCall > moves,
    );
    depth = Math.max(running, 0);
    steppedTo = session.status.position + moves;
    session.act((lab) => lab.skipAhead(moves));
  }

  const canStep = () => {
    const { mode, route } = session.status;
    return Boolean(frame()) && (mode === "play" ? !session.hides("finish") : route !== "list");
  };

  function listing(): Node[] {
    const [head, skip, ...statements] = session.t.code[frame()?.procedure ?? "move"];
    const line = (text: string | undefined, statement: number) =>
      h(
        "div",
        { class: "line", "aria-current": () => (frame()?.statement === statement ? "step" : null) },
        text,
      );
    return [
      h("div", {}, head),
      ...[skip, ...statements].flatMap((text, index) => (text ? line(text, index) : [])),
    ];
  }

  function frameRow(_: unknown, row: number): HTMLElement {
    const index = () => firstListed() + row;
    const own = () => stack?.[index()];
    return h(
      "div",
      {
        role: "option",
        id: `frame-${row}`,
        hidden: () => !own(),
        "aria-selected": () => index() === chosen(),
        "--depth": row,
        onclick: () => choose(index()),
      },
      () => own() && signature(own() as Frame),
    );
  }

  const unlisted = (count: () => number) =>
    h("p", { class: "note", hidden: () => count() <= 0 }, () => session.t.moreCalls(count()));
  return h(
    "div",
    { class: "prose" },
    h("p", { class: "note", hidden: () => Boolean(stack) }, () => session.t.recursionIsClassic),
    when(
      () => stack,
      () =>
        h(
          "div",
          { class: "holder" },
          h(
            "div",
            { class: "code" },
            keyed(() => session.language + frame()?.procedure, listing),
          ),
          h(
            "div",
            { class: "row" },
            button(
              () => session.t.stepOn,
              () => session.act((lab) => lab.skipAhead(1n)),
              { enabled: canStep },
            ),
            button(
              () => session.t.stepOver,
              () => step(false),
              { enabled: canStep },
            ),
            button(
              () => session.t.stepOut,
              () => step(true),
              { enabled: canStep },
            ),
          ),
          h("p", { class: "note" }, () => (frame() ? session.t.stackCaption : session.t.allReturned)),
          unlisted(firstListed),
          h(
            "div",
            {
              class: "frames",
              role: "listbox",
              tabindex: 0,
              hidden: () => !frame(),
              "aria-label": () => session.t.callStack,
              "aria-activedescendant": () => `frame-${chosen() - firstListed()}`,
              onkeydown: keys(() => ({
                ArrowUp: () => choose(chosen() - 1),
                ArrowDown: () => choose(chosen() + 1),
              })),
            },
            ...Array.from({ length: LISTED_FRAMES }, frameRow),
          ),
          unlisted(() => (stack?.length ?? 0) - firstListed() - LISTED_FRAMES),
        ),
    ),
  );
}
