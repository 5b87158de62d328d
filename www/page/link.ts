/** A link's fragment holds the element's attributes, by the same names. */

import type { HanoiPuzzle } from "../element/index.ts";
import { mirror } from "../element/mirror.ts";
import { ATTRIBUTES, type Attribute } from "../element/names.ts";
import { showLanguage, showNotice } from "./document.ts";

export type Link = Partial<Record<Attribute, string>>;

/** Reads the address, and puts up its language and any name in it that means nothing. */
export function readLink(): Link {
  const link: Link = {};
  const unknown: string[] = [];
  // Mail programs and forums often leave `&amp;` in a pasted link.
  for (const [key, value] of new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"))) {
    const name = ATTRIBUTES.find((known) => known === key.trim().toLowerCase());
    if (name) link[name] = value;
    else unknown.push(key.slice(0, 40));
  }
  showLanguage(link.lang);
  const [names, known] = [unknown.join(", "), ATTRIBUTES.join(", ")];
  showNotice(
    names && `The link has “${names}”, which means nothing here. It may have: ${known}.`,
    `链接中的“${names}”无法识别。可用的名称：${known}。`,
  );
  return link;
}

/** Gives the element a link's attributes, and takes away any others. */
export function applyLink(element: HanoiPuzzle, link: Link): void {
  for (const name of ATTRIBUTES) mirror(element, name, link[name]);
}

/** The puzzle on screen, in letters, with whatever is not a default. */
export function linkOf(element: HanoiPuzzle): Link {
  const { start, goal, pegs, rules } = element.save();
  const link: Link = { start, goal };
  if (pegs !== 3) link.pegs = String(pegs);
  if (rules !== "classic") link.rules = rules;
  if (element.mode !== "play") link.mode = element.mode;
  for (const name of ["route", "moves", "hide", "lang", "theme"] as const) {
    const value = element.getAttribute(name);
    if (value) link[name] = value;
  }
  if (element.mode === "watch") {
    // A long list is not in the link, so neither is a place in it.
    if (element.step && (link.moves || element.watching !== "list")) link.step = String(element.step);
    if (element.hasAttribute("speed")) link.speed = String(element.speed);
  }
  return link;
}

export function fragment(link: Link): string {
  return `#${new URLSearchParams(link)}`;
}
