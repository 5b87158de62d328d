/** The list of moves. It may have 2^100 rows, so only those in view exist. */

import { unpack } from "../../engine/data.ts";
import { grouped } from "../../messages/index.ts";
import { always, h, keyed } from "../dom.ts";
import type { Session } from "../session.ts";
import { keys } from "../widgets.ts";
import { exportForm } from "./export.ts";

const ROW_HEIGHT = 32;
/** Browsers limit an element's height, so the scrollbar spans a window of rows that slides along. */
const WINDOW_ROWS = 4000;

const clamp = (value: bigint, highest: bigint) => (value > highest ? highest : value < 0n ? 0n : value);

/** The last digits are the ones that change from row to row. */
const shortened = (digits: string) => (digits.length > 27 ? `…${digits.slice(-24)}` : digits);

export function movesPanel(session: Session): HTMLElement {
  /** The moves before the window. */
  let base = 0n;
  let scrollTop = 0;
  let height = 0;
  let followed = "";
  /** The moves before the first row that exists, and the moves of those rows. */
  let first = 0n;
  let codes: ArrayLike<number> = [];

  const rowCount = () => Math.ceil(height / ROW_HEIGHT) + 1;
  const windowRows = () => Number(clamp(session.status.length, BigInt(WINDOW_ROWS)));
  const seek = (position: bigint) => session.act((lab) => lab.seek(clamp(position, session.status.length)));

  /** Slides the window so that a row, with some pixels above it, is as near its middle as it can be. */
  function scrollTo(row: bigint, pixelsAbove: number): void {
    base = clamp(row - BigInt(WINDOW_ROWS / 2), session.status.length - BigInt(windowRows()));
    const lowest = Math.max(windowRows() * ROW_HEIGHT - height, 0);
    const wanted = Math.min(Math.max(Number(row - base) * ROW_HEIGHT - pixelsAbove, 0), lowest);
    rows.style.height = `${windowRows() * ROW_HEIGHT}px`;
    // Setting it forces a layout, and at top speed it stays the same from frame to frame.
    if (wanted !== scrollTop) list.scrollTop = wanted;
    scrollTop = wanted;
  }

  function onScroll(): void {
    if (Math.abs(list.scrollTop - scrollTop) < 1) return;
    scrollTop = list.scrollTop;
    const row = Math.floor(scrollTop / ROW_HEIGHT);
    if (Math.abs(row - WINDOW_ROWS / 2) > WINDOW_ROWS * 0.45)
      scrollTo(base + BigInt(row), row * ROW_HEIGHT - scrollTop);
    session.render();
  }

  always(() => {
    const { position, length, mode } = session.status;
    const key = [position, length, mode, height].join();
    if (key !== followed) scrollTo(clamp(position - 1n, length), (height - ROW_HEIGHT) / 2);
    followed = key;
    first = base + BigInt(Math.floor(scrollTop / ROW_HEIGHT));
    codes = session.lab.moves(first, rowCount());
  });

  function row(_: unknown, index: number): HTMLElement {
    const number = () => first + BigInt(index + 1);
    const move = () => unpack(codes[index] ?? 0);
    return h(
      "div",
      {
        role: "option",
        id: `move-${index}`,
        hidden: () => index >= codes.length,
        "aria-selected": () => number() === session.status.position,
        "data-ahead": () => number() > session.status.position,
        onclick: () => seek(number()),
      },
      h("span", { class: "number" }, () => shortened(grouped(number()))),
      h("span", {}, () => session.t.disk(move().disk)),
      h("b", {}, () => `${move().from} → ${move().to}`),
    );
  }

  const by = (moves: number) => () => seek(session.status.position + BigInt(moves));
  const currentRow = () => {
    const index = session.status.position - first - 1n;
    return index >= 0n && index < codes.length ? `move-${index}` : null;
  };
  const rows = h(
    "div",
    { class: "rows", "--skipped": () => `${Number(first - base) * ROW_HEIGHT}px` },
    keyed(rowCount, () => Array.from({ length: rowCount() }, row)),
  );
  const list = h(
    "div",
    {
      class: "list",
      role: () => (codes.length ? "listbox" : null),
      tabindex: () => (codes.length ? 0 : null),
      "aria-label": () => (codes.length ? session.t.panelNames.moves : null),
      "aria-activedescendant": currentRow,
      onscroll: onScroll,
      onkeydown: keys(() => ({
        ArrowUp: by(-1),
        ArrowDown: by(1),
        PageUp: by(-10),
        PageDown: by(10),
        Home: () => seek(0n),
        End: () => seek(session.status.length),
      })),
    },
    rows,
  );
  session.screen.watch(list, {
    resized(_, listHeight) {
      height = listHeight;
      // A list that was hidden has lost its scroll position.
      scrollTop = list.scrollTop;
      followed = "";
    },
  });

  const empty = () => (session.status.mode === "play" ? session.t.noMovesYet : session.t.noMoves);
  return h(
    "div",
    { class: "holder" },
    h("p", { class: "note", hidden: () => session.status.length > 0n }, empty),
    list,
    exportForm(session),
  );
}
