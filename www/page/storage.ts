/** The game in progress, kept for a reload. Storage may be blocked or full; the page works without. */

import type { HanoiPuzzle } from "../element/index.ts";

const KEY = "hanoi-lab";

export function saveGame(element: HanoiPuzzle): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(element.save()));
  } catch {}
}

/** Returns whether there was a game to take up. */
export function restoreGame(element: HanoiPuzzle): boolean {
  try {
    element.restore(JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return true;
  } catch {
    return false;
  }
}
