/** The element's layout: the mode switch, the cards of each mode, and the panels. */

import type { Mode } from "../engine/data.ts";
import { board } from "./board.ts";
import { always, follow, h, when } from "./dom.ts";
import { editCards, endField, type Fields, fields } from "./modes/edit.ts";
import { playControls, playStats, result } from "./modes/play.ts";
import { watchControls, watchKeys, watchStats } from "./modes/watch.ts";
import { MODES } from "./names.ts";
import { panels } from "./panels/index.ts";
import type { Session } from "./session.ts";
import { button, consume, keys, tabs } from "./widgets.ts";

/** From this many digits, counts need a line each. */
const LONG_COUNT = 7;

export function shell(session: Session): HTMLElement {
  const { attributes } = session;
  const isIn = (mode: Mode) => () => session.status.mode === mode;
  const hasControls = () => attributes.controls !== "none";
  const withControlsIn = (mode: Mode) => () => hasControls() && isIn(mode)();
  const isUsable = () => attributes.hasPuzzle || attributes.controls === "full";
  const typed: Fields = fields(session);
  // An open recursion panel marks its disks again, later in the same update.
  always(() => session.lab.mark(0));

  // The one goal board stands beside the counts, or in its own card while setting up.
  const goal = board(session, true);
  const inset = h(
    "div",
    { class: "inset", hidden: () => !hasControls() || isIn("edit")() },
    h("span", { "aria-hidden": true }, () => session.t.goal),
  );
  const goalCard = h(
    "section",
    { class: "card goal", hidden: () => !isIn("edit")() },
    when(withControlsIn("edit"), () => endField(session, typed, "goal")),
  );
  follow(isIn("edit"), (editing) => (editing ? goalCard : inset).append(goal));

  const mainCard = h(
    "section",
    { class: "card main" },
    h(
      "div",
      { class: "top", hidden: () => !hasControls() },
      when(isIn("play"), () => playStats(session)),
      when(isIn("edit"), () => endField(session, typed, "start")),
      when(isIn("watch"), () => watchStats(session)),
      inset,
    ),
    h(
      "div",
      { class: "stage" },
      board(session, false),
      when(withControlsIn("play"), () => result(session)),
    ),
    when(withControlsIn("play"), () => playControls(session)),
    when(withControlsIn("watch"), () => watchControls(session)),
  );

  return h(
    "div",
    {
      class: "root",
      lang: () => session.t.tag,
      "data-theme": () => attributes.theme,
      "data-controls": () => attributes.controls,
      "data-mode": () => session.status.mode,
      "data-holding": () => session.status.holding,
      "data-long": () => String(session.status.minimum + session.status.position).length >= LONG_COUNT,
      "--disks": () => session.status.start.length,
      onkeydown: (event) => onKey(session, event),
      onkeypress: keepOwnKeys,
    },
    when(
      () => attributes.controls === "full",
      () => header(session),
    ),
    h(
      "div",
      { class: "fault banner", hidden: () => !attributes.fault() },
      h("p", { role: "alert" }, () => attributes.fault()),
      button(
        () => session.t.dismiss,
        () => attributes.dismissFaults(),
        { hidden: () => !isUsable() },
      ),
    ),
    h(
      "div",
      { class: "layout", hidden: () => !isUsable(), "data-panels": () => attributes.panels.length > 0 },
      h(
        "div",
        { class: "cards" },
        mainCard,
        goalCard,
        when(withControlsIn("edit"), () => editCards(session, typed)),
      ),
      when(
        () => attributes.panels.length,
        () => panels(session),
      ),
    ),
    h("p", { class: "unseen", role: "status" }, () => session.announcement),
    session.screen.palette.probes,
  );
}

function header(session: Session): HTMLElement {
  const modes = tabs(
    () => MODES,
    () => session.status.mode,
    (mode) => session.act((lab) => lab.setMode(mode)),
    (mode) => session.t.modes[mode],
    { class: "modes", "aria-label": () => session.t.mode },
  );
  return h("div", { class: "header" }, h("slot", { name: "title" }), modes, h("slot", { name: "actions" }));
}

/** Keys that the focused control uses itself. Hosts cannot see that it is a field, in a shadow root. */
function keepOwnKeys(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const isOwn = target.matches("input, textarea, select")
    ? event.key !== "Tab"
    : [" ", "Enter"].includes(event.key) && target.matches("button, summary");
  if (isOwn) event.stopPropagation();
  return isOwn;
}

function onKey(session: Session, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (target.getRootNode() === session.host.getRootNode()) return;
  const { mode, holding } = session.status;
  const onBoard = target.matches("[data-peg]");
  if (!(onBoard && mode === "watch") && keepOwnKeys(event)) return;

  const undo = () => session.act((lab) => lab.undo());
  const redo = () => session.act((lab) => lab.redo(true));
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y"))
    consume(event, key === "z" && !event.shiftKey ? undo : redo);
  keys(() => ({
    ...(mode === "watch" && !target.closest(".panels") && watchKeys(session)),
    Escape: holding && (() => session.act((lab) => lab.letGo())),
    h: mode === "play" && !session.hides("hint") && (() => session.act((lab) => lab.hint())),
  }))(event);
}
