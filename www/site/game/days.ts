/** Dates as `2027-01-03`, and the puzzle of each. */

import type { PuzzleDetail } from "../../element/index.ts";

/** The fewest moves, from Sunday on. A change here would change every past day's puzzle. */
const LENGTHS: [number, number][] = [
  [35, 45],
  [6, 8],
  [9, 12],
  [13, 16],
  [17, 21],
  [22, 27],
  [28, 34],
];

const DAY = 24 * 60 * 60 * 1000;

/** A date names a day of the calendar, so its arithmetic is in UTC, where all days are equally long. */
const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && dateAt(Date.parse(text)) === text;
}

export function puzzleOfDay(date: string): PuzzleDetail {
  const length = LENGTHS[new Date(date).getUTCDay()];
  return { ...HanoiLab.random({ seed: `daily ${date}`, length }), pegs: 3, rules: "classic" };
}
