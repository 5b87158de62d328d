/**
 * The theme's colours, for the canvases. Hidden probes take on each colour. Their computed styles
 * resolve it, and their transitions report any change, whether of the theme or of the host's CSS.
 */

/** In the order of Rust's `Paint`. */
const PAINTS = {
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
};

/** The CSS colour of each probe. */
export const PROBES = {
  ...PAINTS,
  // The smallest disk's, from which the rest follow.
  disks: "color-mix(in oklch, var(--disk), var(--disk))",
  // Follows the host's `color-scheme` in every browser, as `light-dark()` does not.
  scheme: "CanvasText",
};

function colourOf(root: ParentNode, name: string): string {
  const probe = root.querySelector(`[data-probe=${name}]`);
  return probe ? getComputedStyle(probe).color : "";
}

function numbersIn(colour: string): number[] {
  return colour.match(/\d[\d.e-]*/g)?.map(Number) ?? [];
}

export function isHostDark(root: ParentNode): boolean {
  return (numbersIn(colourOf(root, "scheme"))[0] ?? 0) > 127;
}

export function readTheme(root: ParentNode, disks: number): string[] {
  const [lightness, chroma, hue = 0] = numbersIn(colourOf(root, "disks"));
  // Neighbours differ as much as they can without the hues coming round again.
  const turn = Math.min(62, 320 / Math.max(disks - 1, 1));
  return [
    ...Object.keys(PAINTS).map((name) => colourOf(root, name)),
    ...Array.from({ length: disks }, (_, below) => `oklch(${lightness} ${chroma} ${hue + turn * below})`),
  ];
}
