/** The element alone, for an iframe. */

import type { HanoiPuzzle } from "../element/index.ts";
import { byId } from "./document.ts";
import { applyLink, readLink } from "./link.ts";

const openLink = () => applyLink(byId<HanoiPuzzle>("puzzle"), readLink());

openLink();
addEventListener("hashchange", openLink);
