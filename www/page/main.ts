/** The page: the element with everything on, kept in step with the address and the saved game. */

import type { HanoiPuzzle } from "../element/index.ts";
import { PANELS, PUZZLE_ATTRIBUTES } from "../element/names.ts";
import { byId, otherLanguage, showLanguage } from "./document.ts";
import { applyLink, fragment, type Link, linkOf, readLink } from "./link.ts";
import { setUpSharing } from "./share.ts";
import { restoreGame, restoreLateAddress, saveGame, saveLateAddress } from "./storage.ts";

/** Browsers limit how often the address may change, and playback would change it in every frame. */
const ADDRESS_INTERVAL = 350;

const element = byId<HanoiPuzzle>("puzzle");
/** How the last link laid the page out, which the element cannot tell from the page's own choice. */
let layout: Link = {};
let isResting = false;
let isBehind = false;
/** The address as it was last read or written here. */
let known = "";
/** The puzzle that was on the board once the link had been read. */
let opened = "";

const puzzleOnBoard = () => JSON.stringify({ ...element.save(), game: "" });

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
  opened = puzzleOnBoard();
  remember();
}

/** The fragment that the address should have. */
function wantedFragment(): string {
  // A bad link stays, to be corrected there, until the user turns to another puzzle.
  const isBad = (element.error || !byId("notice").hidden) && puzzleOnBoard() === opened;
  const stays = isBad || location.hash !== known;
  return stays ? location.hash : fragment({ ...linkOf(element), ...layout });
}

function remember(): void {
  saveGame(element);
  byId<HTMLAnchorElement>("learn").hash = element.lang && fragment({ lang: element.lang });
  const wanted = wantedFragment();
  if (wanted === location.hash) return;
  history.replaceState(null, "", wanted);
  known = location.hash;
  byId("notice").hidden = true;
}

/** Remembers the first change of a burst at once, and the rest at intervals. */
function rememberSoon(): void {
  isBehind = isResting;
  if (isResting) return;
  remember();
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (isBehind) rememberSoon();
  }, ADDRESS_INTERVAL);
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
  restoreLateAddress();
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("pagehide", () => {
    saveGame(element);
    if (isBehind) saveLateAddress(wantedFragment());
  });

  element.addEventListener("hanoi-update", rememberSoon);

  new MutationObserver(rememberSoon).observe(element, { attributes: true });

  byId("language").addEventListener("click", () => {
    element.lang = otherLanguage();
    showLanguage(element.lang);
  });
  setUpSharing(element);
}

start();
