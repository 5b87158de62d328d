/** The element's attributes, which are also the names in a link. */

export const PUZZLE_ATTRIBUTES = ["start", "goal", "disks", "pegs", "rules", "seed", "length"] as const;

/** These describe a viewing. */
export const VIEWING_ATTRIBUTES = ["route", "moves", "peg-base", "peg-names", "step", "speed"] as const;

export const ATTRIBUTES = [
  ...PUZZLE_ATTRIBUTES,
  "mode",
  ...VIEWING_ATTRIBUTES,
  "panels",
  "controls",
  "hide",
  "autoplay",
  "fill",
  "lang",
  "theme",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
