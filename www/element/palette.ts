/**
 * The theme's colours, for the canvases. Hidden probes take on each colour. Their computed styles
 * resolve it, and their transitions report any change, whether of the theme or of the host's CSS.
 */

import type { Theme } from "#wasm/glue";

/** The CSS colour of each probe. */
export const PROBES: Record<keyof Theme | "scheme", string> = {
  surface: "var(--surface)",
  ink: "var(--ink)",
  muted: "var(--muted)",
  line: "var(--line)",
  peg: "var(--peg)",
  base: "var(--base)",
  baseLabel: "var(--base-label)",
  highlight: "var(--highlight)",
  good: "var(--good)",
  bad: "var(--bad)",
  focus: "var(--focus)",
  diskLabel: "var(--disk-label)",
  // The smallest disk's, from which the rest follow.
  disks: "color-mix(in oklch, var(--disk), var(--disk))",
  // Follows the host's `color-scheme` in every browser, as `light-dark()` does not.
  scheme: "CanvasText",
};

function colourOf(root: ParentNode, name: keyof typeof PROBES): string {
  const probe = root.querySelector(`[data-probe=${name}]`);
  return probe ? getComputedStyle(probe).color : "";
}

function numbersIn(colour: string): number[] {
  return colour.match(/\d[\d.e-]*/g)?.map(Number) ?? [];
}

export function isHostDark(root: ParentNode): boolean {
  return (numbersIn(colourOf(root, "scheme"))[0] ?? 0) > 127;
}

export function readTheme(root: ParentNode, disks: number): Theme {
  const names = Object.keys(PROBES) as (keyof Theme)[];
  const colours = Object.fromEntries(names.map((name) => [name, colourOf(root, name)])) as Record<
    keyof Theme,
    string
  >;
  const [lightness, chroma, hue = 0] = numbersIn(colours.disks);
  // Neighbours differ as much as they can without the hues coming round again.
  const turn = Math.min(62, 320 / Math.max(disks - 1, 1));
  return {
    ...colours,
    disks: Array.from({ length: disks }, (_, below) => `oklch(${lightness} ${chroma} ${hue + turn * below})`),
  };
}
