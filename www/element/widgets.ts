/** The controls that several views share. */

import { type Wordings, wordingsOf } from "../engine/data.ts";
import { stage } from "../engine/stage.ts";
import { wasm } from "../engine/wasm.ts";
import { grouped } from "../messages/index.ts";
import { always, type Child, follow, h, keyed, type Live, type Props } from "./dom.ts";
import type { Session } from "./session.ts";
import { Surface } from "./surface.ts";

/** Unlike `disabled`, `aria-disabled` keeps the focus when a button has done all that it can. */
export function button(
  label: Child,
  press: () => unknown,
  { enabled, ...props }: Props & { enabled?: () => boolean } = {},
): HTMLButtonElement {
  const onclick = () => (enabled?.() ?? true) && press();
  return h(
    "button",
    { type: "button", class: "button", "aria-disabled": enabled && (() => !enabled()), ...props, onclick },
    label,
  );
}

/** A button that shows a picture from the style sheet, and has its name as a tooltip. */
export function iconButton(
  icon: Live<string>,
  name: () => string,
  press: () => unknown,
  props: Parameters<typeof button>[2] = {},
): HTMLButtonElement {
  return button("", press, {
    class: "button icon",
    "data-icon": icon,
    "aria-label": name,
    title: name,
    ...props,
  });
}

/** A button that opens a list of actions above itself. */
export function menu(
  label: () => string,
  items: [Child, () => unknown][],
  className = "button",
): HTMLElement {
  const summary = h("summary", { class: className }, label);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  const item = ([name, press]: [Child, () => unknown]) =>
    button(
      name,
      () => {
        close();
        press();
      },
      { class: "item" },
    );
  const details: HTMLDetailsElement = h(
    "details",
    {
      class: "menu",
      onfocusout: ({ relatedTarget }) => (details.open &&= details.contains(relatedTarget as Node | null)),
      onkeydown: (event) => details.open && event.key === "Escape" && consume(event, close),
    },
    summary,
    // Safari does not focus a button that is clicked, which would close the list before the click.
    h("div", { class: "items", onmousedown: (event) => event.preventDefault() }, ...items.map(item)),
  );
  return details;
}

/** `options` pairs each value with its label. */
export function select(
  name: () => string,
  options: [string, Live<string>][],
  props: Props = {},
): HTMLSelectElement {
  return h(
    "select",
    { "aria-label": name, ...props },
    ...options.map(([value, label]) => h("option", { value }, label)),
  );
}

/** Acts on a key, and keeps it from the host page's shortcuts. */
export function consume(event: Event, action: () => unknown): void {
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** A listener that acts on the unmodified keys that `actions` has an entry for. */
export function keys(
  actions: () => Record<string, (() => unknown) | false | undefined>,
): (event: KeyboardEvent) => void {
  return (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actions()[key];
    if (action) consume(event, action);
  };
}

/** A labelled count. */
export function stat(label: () => string, value: () => bigint, props: Props = {}): HTMLElement {
  // A count that is too long for its line breaks before its last five groups.
  const part = (from: number, to?: number) => () => grouped(value()).slice(from, to);
  return h(
    "div",
    { class: "stat", ...props },
    h("span", {}, label),
    h("b", {}, part(0, -19), h("wbr"), part(-19)),
  );
}

/** A count with a bar that shows its share of `most`. */
export function bar(
  label: () => string,
  value: () => bigint,
  most: () => bigint,
  isBest: () => boolean,
): HTMLElement {
  const share = () => Number((1000n * value()) / (most() || 1n)) / 1000;
  return stat(label, value, { class: "bar", "data-best": isBest, "--share": share });
}

interface FaultLine {
  node: HTMLElement;
  /** Runs an action, shows why if it throws, and returns whether it went through. */
  attempt(action: () => unknown): boolean;
  /** Shows a cause; without one, clears the line. */
  show(fault?: Wordings): void;
  failed(): boolean;
}

/** A place for the cause of a refusal. */
export function faultLine(session: Session): FaultLine {
  let shown: Wordings | undefined;
  const failed = () => Boolean(shown);
  const show = (fault?: Wordings) => {
    if (fault !== shown) session.render();
    shown = fault;
  };
  const attempt = (action: () => unknown) => {
    try {
      action();
      show();
    } catch (thrown) {
      show(wordingsOf(thrown));
    }
    session.render();
    return !shown;
  };
  const node = h(
    "p",
    { class: "fault", role: "alert", "data-shown": failed },
    () => shown && session.say(shown),
  );
  return { node, attempt, show, failed };
}

/** A small still board. */
export function figure(session: Session, state: () => string, width: number, height: number): HTMLElement {
  const surface = new Surface();
  surface.setSize(width, height);
  let painted: [string[], string] | undefined;
  always(() => {
    const letters = state();
    const colours = session.screen.palette.colours(letters.length);
    if (painted?.[0] === colours && painted[1] === letters) return;
    painted = [colours, letters];
    stage(letters, undefined, session.status);
    wasm().paintFigure(surface.begin(), colours, width, height);
  });
  return h("span", { class: "figure", "--width": `${width}px`, "--height": `${height}px` }, surface.canvas);
}

/** Buttons of which one is chosen, with the arrow keys moving among them. */
export function tabs<Name extends string>(
  names: () => readonly Name[],
  chosen: () => Name | undefined,
  choose: (name: Name) => void,
  label: (name: Name) => string,
  props: Props,
): HTMLElement {
  const step = (by: number) => () => {
    const all = names();
    const index = (all.indexOf(chosen() as Name) + by + all.length) % all.length;
    choose(all[index] as Name);
    list.querySelectorAll("button")[index]?.focus();
  };
  const tab = (name: Name) =>
    button(
      () => label(name),
      () => choose(name),
      {
        class: "tab",
        role: "tab",
        "aria-selected": () => chosen() === name,
        tabindex: () => (chosen() === name ? 0 : -1),
      },
    );
  const onkeydown = keys(() => ({ ArrowLeft: step(-1), ArrowRight: step(1) }));
  const list = h(
    "div",
    { role: "tablist", onkeydown, ...props },
    keyed(
      () => names().join(),
      () => names().map(tab),
    ),
  );
  return list;
}

/** Sets a control's value whenever that or `context` changes. What the user types stays until then. */
export function showValue(control: { value: string }, value: () => string, context?: () => unknown): void {
  follow(
    () => `${context?.()} ${value()}`,
    () => (control.value = value()),
  );
}

/** Offers text as a file to save. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
