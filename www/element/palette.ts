/** The theme's colours, for the canvases. */

import { h } from "./dom.ts";

/** In the order of `Paint` in Rust. The last is the smallest disk's, from which the rest follow. */
const NAMES = ["surface", "ink", "muted", "peg", "base", "highlight", "good", "bad", "disk-label", "disk"];

export class Palette {
  /**
   * Hidden elements that take on each colour. Their computed styles resolve `light-dark()`, and
   * their transitions report any change, whether of the theme or of the host's CSS.
   */
  readonly probes = h("div", { class: "probes", "aria-hidden": "true" });
  #colours: string[] | undefined;
  #disks = 0;

  constructor(changed: () => void) {
    for (const name of NAMES) {
      const probe = this.probes.appendChild(h("i"));
      probe.style.color =
        name === "disk" ? "color-mix(in oklch, var(--disk), var(--disk))" : `var(--${name})`;
    }
    this.probes.addEventListener("transitionend", changed);
  }

  forget(): void {
    this.#colours = undefined;
  }

  /** A colour for each paint, and then one for each disk. The array is a new one after a change. */
  colours(disks: number): string[] {
    if (this.#colours && disks === this.#disks) return this.#colours;
    const colours = Array.from(this.probes.children, (probe) => getComputedStyle(probe).color);
    const [lightness, chroma, hue = 0] =
      colours
        .pop()
        ?.match(/[\d.e-]+/g)
        ?.map(Number) ?? [];
    // Neighbours differ as much as they can without the hues coming round again.
    const turn = Math.min(62, 320 / Math.max(disks - 1, 1));
    for (let below = 0; below < disks; below++)
      colours.push(`oklch(${lightness} ${chroma} ${hue + turn * below})`);
    this.#disks = disks;
    this.#colours = colours;
    return colours;
  }
}
