/** The element's attributes, which are also the names in a link. */

export const PUZZLE_ATTRIBUTES = ["start", "goal", "disks", "pegs", "rules"] as const;

export const ATTRIBUTES = [
  ...PUZZLE_ATTRIBUTES,
  "mode",
  "route",
  "moves",
  "step",
  "panels",
  "controls",
  "hide",
  "autoplay",
  "speed",
  "lang",
  "theme",
] as const;

export const MODES = ["play", "edit", "watch"] as const;

export const PANELS = ["moves", "why", "map", "recursion", "check"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Panel = (typeof PANELS)[number];
