/** A place to paste text, or to drop or open a file. */

import type { Wordings } from "../../engine/data.ts";
import { inBoth } from "../../messages/index.ts";
import { h } from "../dom.ts";
import type { Session } from "../session.ts";
import { button } from "../widgets.ts";

/** A text area freezes on more. Longer text is kept aside, and its beginning is shown. */
export const SHOWN_CHARACTERS = 20_000;
const MOST_MEGABYTES = 256;

interface TextBox {
  node: HTMLElement;
  opener: HTMLElement;
  text(): string;
  take(text: string): void;
}

export function textBox(
  session: Session,
  name: () => string,
  example: () => string,
  loaded: () => void,
  refuse: (fault: Wordings) => void,
): TextBox {
  let long: string | undefined;

  function take(text: string): void {
    long = text.length > SHOWN_CHARACTERS ? text : undefined;
    area.value = text.slice(0, SHOWN_CHARACTERS);
    session.render();
  }

  function open(file: File | undefined): void {
    if (!file) return;
    if (file.size > MOST_MEGABYTES << 20) {
      refuse(inBoth((t) => t.fileTooLarge(MOST_MEGABYTES)));
      return;
    }
    // Unlike `file.text()`, this honours a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onload = () => {
      take(reader.result as string);
      loaded();
    };
    reader.onerror = () => refuse(inBoth((t) => t.fileUnreadable));
    reader.readAsText(file);
  }

  const area = h("textarea", {
    class: "letters",
    rows: 6,
    spellcheck: "false",
    placeholder: example,
    readonly: () => long !== undefined,
    ondragover: (event) => event.preventDefault(),
    ondrop(event) {
      if (event.dataTransfer?.files.length) event.preventDefault();
      open(event.dataTransfer?.files[0]);
    },
    onpaste(event) {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (long === undefined && pasted.length <= SHOWN_CHARACTERS) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = area;
      take(long === undefined ? value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) : pasted);
    },
  });
  const picker = h("input", {
    type: "file",
    onchange() {
      open(picker.files?.[0]);
      // So that choosing the same file again, after a fix, is a change.
      picker.value = "";
    },
  });

  const shortened = h(
    "p",
    { class: "note", hidden: () => long === undefined },
    () => session.t.shortened,
    button(
      () => session.t.clear,
      () => take(""),
      { class: "link" },
    ),
  );
  return {
    node: h("div", {}, h("label", { class: "field" }, name, area), shortened),
    opener: button(
      () => session.t.openFile,
      () => picker.click(),
    ),
    text: () => long ?? area.value,
    take,
  };
}
