/** What a reload brings back. Storage may be blocked or full, and the page works without it. */

import type { HanoiPuzzle, SavedGame } from "../element/index.ts";

const GAME = "hanoi-lab";
const LATE_ADDRESS = "hanoi-lab:address";

function store(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** Passes over a value that is missing or that `use` refuses. */
function load<Value>(key: string, use: (value: Value) => void): void {
  try {
    use(JSON.parse(sessionStorage.getItem(key) ?? ""));
  } catch {}
}

export function saveGame(element: HanoiPuzzle): void {
  store(GAME, element.save());
}

export function restoreGame(element: HanoiPuzzle): void {
  load<SavedGame>(GAME, (saved) => element.restore(saved));
}

/** Notes a fragment that the address had yet to get. A reload has taken the old one by now. */
export function saveLateAddress(fragment: string): void {
  store(LATE_ADDRESS, [location.hash, fragment]);
}

export function restoreLateAddress(): void {
  load<string[]>(LATE_ADDRESS, ([stale, fresh]) => {
    sessionStorage.removeItem(LATE_ADDRESS);
    if (stale === location.hash) history.replaceState(null, "", fresh);
  });
}
