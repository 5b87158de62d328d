/**
 * Scrolls a list that may have 2^100 rows. Browsers limit an element's height, so the scrollbar
 * spans a window of rows that slides along.
 */

export const ROW_HEIGHT = 32;
const WINDOW_ROWS = 4000;

export const clamp = (value: bigint, highest: bigint) =>
  value > highest ? highest : value < 0n ? 0n : value;

export interface RowWindow {
  /** The rows before the window. */
  base: bigint;
  /** The pixels of the window that are scrolled out of view. */
  top: number;
}

export function windowRows(length: bigint): number {
  return Number(clamp(length, BigInt(WINDOW_ROWS)));
}

/** Puts a row some pixels below the top of the view, and as near the window's middle as it can be. */
function placing(row: bigint, pixelsAbove: number, length: bigint, height: number): RowWindow {
  const base = clamp(row - BigInt(WINDOW_ROWS / 2), length - BigInt(windowRows(length)));
  const lowest = Math.max(windowRows(length) * ROW_HEIGHT - height, 0);
  return { base, top: Math.min(Math.max(Number(row - base) * ROW_HEIGHT - pixelsAbove, 0), lowest) };
}

/** After a scroll: slides the window on when its end comes near. */
export function scrolled({ base }: RowWindow, top: number, length: bigint, height: number): RowWindow {
  const row = Math.floor(top / ROW_HEIGHT);
  const isNearEnd = Math.abs(row - WINDOW_ROWS / 2) > WINDOW_ROWS * 0.45;
  return isNearEnd ? placing(base + BigInt(row), row * ROW_HEIGHT - top, length, height) : { base, top };
}

/** Brings a row into view. One that is there stays put, or a double click would land on another. */
export function showing(window: RowWindow, row: bigint, length: bigint, height: number): RowWindow {
  const above = Number(row - window.base) * ROW_HEIGHT - window.top;
  const isInView = above > -ROW_HEIGHT / 2 && above < height - ROW_HEIGHT / 2;
  return placing(row, isInView ? above : (height - ROW_HEIGHT) / 2, length, height);
}
