/** The page: the element with everything on, kept in step with the address and the saved game. */

import type { HanoiPuzzle } from "../element/index.ts";
import { PANELS, PUZZLE_ATTRIBUTES } from "../element/names.ts";
import { byId, otherLanguage, showLanguage } from "./document.ts";
import { applyLink, fragment, type Link, linkOf, readLink } from "./link.ts";
import { setUpSharing } from "./share.ts";
import { restoreGame, saveGame } from "./storage.ts";

/** Browsers limit how often the address may change, and playback would change it in every frame. */
const ADDRESS_DELAY = 400;

const element = byId<HanoiPuzzle>("puzzle");
/** How the last link laid the page out, which the element cannot tell from the page's own choice. */
let layout: Link = {};
let timer: number | undefined;
/** The address as it was last read or written here. */
let known = "";

function openLink(): void {
  known = location.hash;
  const link = readLink();
  layout = Object.fromEntries(
    Object.entries(link).filter(([name]) => name === "controls" || name === "panels"),
  );
  // A link without a puzzle, like one with a bad puzzle, leaves the one on the board.
  const { start, goal, pegs, rules } = linkOf(element);
  const kept = PUZZLE_ATTRIBUTES.some((name) => name in link) ? {} : { start, goal, pegs, rules };
  applyLink(element, { controls: "full", panels: PANELS.join(" "), ...kept, ...link });
  remember();
}

function remember(): void {
  clearTimeout(timer);
  timer = undefined;
  saveGame(element);
  byId<HTMLAnchorElement>("learn").hash = element.lang && fragment({ lang: element.lang });
  // A bad link stays in the address, to be corrected there. So does one that has yet to be opened.
  if (element.error || !byId("notice").hidden || location.hash !== known) return;
  history.replaceState(null, "", fragment({ ...linkOf(element), ...layout }));
  known = location.hash;
}

function rememberSoon(): void {
  timer ??= setTimeout(remember, ADDRESS_DELAY);
}

function start(): void {
  showLanguage(new URLSearchParams(location.hash.slice(1)).get("lang"));
  try {
    element.state;
  } catch {
    // WebAssembly is blocked, and the element says so.
    return;
  }
  restoreGame(element);
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("pagehide", () => saveGame(element));

  let lastChange = -Infinity;
  const changed = () => {
    // The first of a burst is written at once, so that a reload straight after it finds it.
    if (performance.now() - lastChange > ADDRESS_DELAY && !element.playing) remember();
    else rememberSoon();
    lastChange = performance.now();
  };
  element.addEventListener("hanoi-update", changed);
  element.addEventListener("hanoi-change", () => (byId("notice").hidden = true));
  new MutationObserver(changed).observe(element, { attributes: true });

  byId("language").addEventListener("click", () => {
    element.lang = otherLanguage();
    showLanguage(element.lang);
  });
  setUpSharing(element);
}

start();
