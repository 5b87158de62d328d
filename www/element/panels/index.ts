/** The tabs beside the board. A panel is built when it is first opened, and rests while it is closed. */

import { h, when } from "../dom.ts";
import { PANELS, type Panel } from "../names.ts";
import type { Session } from "../session.ts";
import { tabs } from "../widgets.ts";
import { checkPanel } from "./check.ts";
import { mapPanel } from "./map.ts";
import { movesPanel } from "./moves.ts";
import { recursionPanel } from "./recursion.ts";
import { whyPanel } from "./why.ts";

const BUILDERS: Record<Panel, (session: Session) => HTMLElement> = {
  moves: movesPanel,
  why: whyPanel,
  map: mapPanel,
  recursion: recursionPanel,
  check: checkPanel,
};

export function panels(session: Session): HTMLElement {
  let chosen: Panel | undefined;
  const offered = () => session.attributes.panels;
  const open = () => offered().find((name) => name === chosen) ?? offered()[0];
  const choose = (name: Panel) => {
    chosen = name;
    session.render();
  };
  const panel = (name: Panel) => {
    const isOpen = () => open() === name;
    const props = {
      class: `panel ${name}`,
      role: "tabpanel",
      "aria-label": () => session.t.panelNames[name],
    };
    return when(isOpen, () => h("div", props, BUILDERS[name](session)));
  };
  return h(
    "section",
    { class: "card panels" },
    tabs(offered, open, choose, (name) => session.t.panelNames[name], {
      class: "panel-tabs",
      "aria-label": () => session.t.panels,
    }),
    ...PANELS.map(panel),
  );
}
