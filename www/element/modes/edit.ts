/** Set up: the two text fields, the minimum with its routes, and the tools. */

import type { Argument, Outline } from "../../engine/data.ts";
import { stage } from "../../engine/stage.ts";
import type { Lab } from "../../engine/wasm.ts";
import type { PuzzleOptions } from "../../library/types.ts";
import type { Messages } from "../../messages/index.ts";
import { follow, h, keyed } from "../dom.ts";
import type { Session } from "../session.ts";
import { bar, button, faultLine, iconButton, menu, select, showValue, stat } from "../widgets.ts";

type End = "start" | "goal";

const EXAMPLES: Record<keyof Messages["examples"], PuzzleOptions & Partial<Record<End, string>>> = {
  classic: { disks: 3 },
  twice: { start: "AAB", goal: "BBA" },
  scattered: { start: "CBAAB", goal: "ACBBA" },
  legend: { disks: 64 },
  cyclic: { disks: 3, rules: "cyclic" },
  adjacent: { disks: 3, rules: "adjacent" },
  fourPegs: { disks: 8, pegs: 4 },
};

/** What is typed for both ends, which are read together, and why it was refused. */
export interface Fields {
  inputs: Partial<Record<End, HTMLInputElement>>;
  fault: ReturnType<typeof faultLine>;
}

export function fields(session: Session): Fields {
  const fault = faultLine(session);
  follow(
    () => session.puzzleKey,
    () => fault.show(),
  );
  return { inputs: {}, fault };
}

export function endField(session: Session, { inputs, fault }: Fields, end: End): HTMLElement {
  const typed = (which: End) => inputs[which]?.value ?? session.status[which];
  const retype = () => session.act((lab) => lab.retype(typed("start"), typed("goal")));
  let isTyping = false;
  const input: HTMLInputElement = h("input", {
    class: "letters",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-invalid": (): boolean => fault.failed() && input.value !== session.status[end],
    oninput() {
      // Half-typed text is no fault, and would make a tower at the other end grow and shrink.
      if (!/^[a-d]+$/i.test(input.value) || typed("start").length !== typed("goal").length) return;
      isTyping = true;
      fault.attempt(retype);
      session.renderNow();
      isTyping = false;
    },
    onchange: () => fault.attempt(retype) && (input.value = session.status[end]),
  });
  follow(
    () => session.puzzleKey,
    () => isTyping || (input.value = session.status[end]),
  );
  inputs[end] = input;
  return h(
    "label",
    { class: "end" },
    h("strong", {}, () => session.t[end]),
    input,
  );
}

export function editCards(session: Session, { fault }: Fields): HTMLElement {
  return h(
    "div",
    { class: "holder" },
    fault.node,
    summary(session),
    tools(session, (edit) => fault.attempt(() => session.act(edit))),
  );
}

function summary(session: Session): HTMLElement {
  const routes = () => {
    const { largest, routes }: Argument = session.lab.argument();
    const longest =
      routes.find(({ length }) => length > session.status.minimum)?.length ?? session.status.minimum;
    const routeBar = ({ route, length }: Outline) =>
      bar(
        () => session.t.routeName(largest, route),
        () => length,
        () => longest,
        () => length === session.status.minimum,
      );
    return routes.length > 1 ? routes.map(routeBar) : [];
  };
  const begin = (mode: string) => () =>
    session.act((lab) => {
      lab.setMode(mode);
      if (mode === "watch") lab.play();
    });
  return h(
    "section",
    { class: "card summary", hidden: () => session.hides("minimum") },
    stat(
      () => session.t.fewestMoves,
      () => session.status.minimum,
    ),
    h(
      "div",
      { class: "routes" },
      keyed(() => session.puzzleKey, routes),
    ),
    h(
      "div",
      { class: "row", hidden: () => session.attributes.controls !== "full" },
      button(() => session.t.modes.play, begin("play"), { class: "button primary" }),
      button(() => session.t.watch, begin("watch")),
    ),
  );
}

function tools(session: Session, edit: (action: (lab: Lab) => void) => boolean): HTMLElement {
  const disks = () => session.status.start.length;
  const setDisks = (count: number | string) => edit((lab) => lab.setDisks(String(count)));
  const count = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": () => session.t.diskCount,
    onchange: () => setDisks(count.value),
  });
  showValue(
    count,
    () => String(disks()),
    () => session.puzzleKey,
  );

  // Four pegs have only the classic rules, so choosing either resets the other.
  const pegs = select(
    () => session.t.pegCount,
    ["3", "4"].map((number) => [number, () => session.t.pegs(number)]),
    {
      onchange: () =>
        edit((lab) => lab.setVariant(Number(pegs.value), "classic")) ||
        (pegs.value = String(session.status.pegs)),
    },
  );
  const rules = select(
    () => session.t.rules,
    (["classic", "cyclic", "adjacent"] as const).map((name) => [name, () => session.t.ruleNames[name]]),
    {
      onchange: () => edit((lab) => lab.setVariant(3, rules.value)),
    },
  );
  showValue(pegs, () => String(session.status.pegs));
  showValue(rules, () => session.status.rules);

  const examples = Object.entries(EXAMPLES).map(([name, example]): [() => string, () => void] => [
    () => session.t.examples[name as keyof typeof EXAMPLES],
    () =>
      edit((lab) => {
        stage(example.start, example.goal, example);
        lab.load();
      }),
  ]);

  return h(
    "div",
    { class: "row tools", hidden: () => session.hides("new") },
    h(
      "div",
      { class: "stepper" },
      iconButton(
        "minus",
        () => session.t.fewerDisks,
        () => setDisks(disks() - 1),
        { enabled: () => disks() > 1 },
      ),
      count,
      h("span", { "aria-hidden": true }, () => session.t.diskUnit(disks())),
      iconButton(
        "plus",
        () => session.t.moreDisks,
        () => setDisks(disks() + 1),
        { enabled: () => disks() < session.status.mostDisks },
      ),
    ),
    pegs,
    rules,
    button(
      () => session.t.swap,
      () => edit((lab) => lab.swap()),
    ),
    button(
      () => session.t.random,
      () => edit((lab) => lab.randomize()),
    ),
    button(
      () => session.t.undo,
      () => edit((lab) => lab.undo()),
      { enabled: () => session.status.canUndo },
    ),
    menu(() => session.t.examplesMenu, examples),
    h("p", { class: "note" }, () =>
      session.status.holding ? session.t.digging : session.t.editInstructions,
    ),
  );
}
