/** How the element arranges itself in the room that it has. */

export interface Shape {
  /** The panels stand beside the board, or below it; or the controls do stand beside it. */
  layout: "wide" | "tall" | "short";
  width: number;
}

const WIDE = 860;
const SHORT = 480;
/** What a panel beside the board takes. */
const PANEL_WIDTH = 400;
/** What a row of all the buttons takes. */
const ALL_BUTTONS = 620;

/** The height is 0 unless the element has to fit it. */
export function shapeOf(width: number, height: number): Shape {
  const isShort = height > 0 && height < SHORT && width > 1.3 * height;
  return { layout: isShort ? "short" : width >= WIDE ? "wide" : "tall", width };
}

/** Whether the main card is too narrow for all of its buttons. */
export function isNarrow({ layout, width }: Shape, hasOpenPanel: boolean): boolean {
  return layout === "short" || width - (layout === "wide" && hasOpenPanel ? PANEL_WIDTH : 0) < ALL_BUTTONS;
}
