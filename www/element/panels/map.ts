/** The graph of all arrangements: its canvases, its buttons and the search that spreads over it. */

import { wasm } from "../../engine/wasm.ts";
import { always, follow, h, when } from "../dom.ts";
import type { Session } from "../session.ts";
import { Surface } from "../surface.ts";
import { button, figure, iconButton } from "../widgets.ts";
import { mapInput } from "./map-input.ts";

const MOST_SEARCHED_DISKS = 7;
const SEARCH_MILLISECONDS = 4000;

export function mapPanel(session: Session): HTMLElement {
  const hasMap = () => session.status.pegs === 3;
  return h(
    "div",
    { class: "holder" },
    h("p", { class: "note", hidden: hasMap }, () => session.t.mapIsForThreePegs),
    when(hasMap, () => map(session)),
  );
}

function map(session: Session): HTMLElement {
  const { lab, screen } = session;
  const view = new (wasm().MapView)();
  // The graph has thousands of edges and changes only with the view, so it has its own canvas.
  const [graph, overlay] = [new Surface(), new Surface()];
  const disks = () => session.status.start.length;
  /** The colours in which the graph was painted, unless it is out of date. */
  let paintedIn: string[] | undefined;
  let pointed: string | undefined;
  let search: { layers: Uint32Array; began: number; shown: number } | undefined;

  const fit = () => view.fit(lab, graph.width, graph.height);
  follow(
    () => session.puzzleKey,
    () => {
      search = paintedIn = undefined;
      if (pointed?.length !== disks()) pointed = undefined;
    },
  );
  always(fit);

  function advanceSearch(): void {
    if (!search || search.shown === search.layers.length) return;
    const duration = screen.animated ? Math.min(SEARCH_MILLISECONDS, 350 * search.layers.length) : 1e-3;
    search.shown = Math.min(
      Math.ceil(((performance.now() - search.began) / duration) * search.layers.length),
      search.layers.length,
    );
    session.render();
  }

  const input = mapInput(session, view, overlay, {
    moved() {
      paintedIn = undefined;
      screen.requestFrame();
    },
    pointed(letters) {
      pointed = letters;
      session.render();
    },
  });

  const area = h(
    "div",
    {
      class: "area",
      role: "application",
      tabindex: 0,
      "aria-label": () => session.t.mapKeys,
      "data-handled": () => session.status.mode === "edit" || view.isZoomed(),
      ...input.listeners,
    },
    graph.canvas,
    overlay.canvas,
  );
  screen.watch(area, {
    resized(...size) {
      graph.setSize(...size);
      overlay.setSize(...size);
    },
    paint() {
      if (session.status.pegs !== 3) return;
      fit();
      advanceSearch();
      const colours = screen.palette.colours(disks());
      if (paintedIn !== colours) view.paintGraph(lab, graph.begin(), colours);
      paintedIn = colours;
      view.paintOverlay(
        lab,
        overlay.begin(),
        colours,
        search?.shown ?? 0,
        session.status.mode !== "play" || !session.hides("hint"),
      );
    },
  });

  function toggleSearch(): void {
    search = search ? undefined : { layers: view.search(lab), began: performance.now(), shown: 1 };
    session.render();
  }

  function caption(): string {
    const { t, status } = session;
    if (!search) return status.mode === "edit" ? t.mapWhileEditing : t.mapCaption;
    const visited = search.layers.subarray(0, search.shown).reduce((sum, size) => sum + size, 0);
    return t.searchCaption(visited, 3 ** disks(), disks());
  }

  return h(
    "div",
    { class: "holder" },
    h(
      "div",
      { class: "chart" },
      area,
      when(
        () => pointed,
        () =>
          h(
            "div",
            { class: "preview", "aria-hidden": true },
            figure(session, () => pointed as string, 104, 52),
            h("span", { class: "letters" }, () => pointed),
          ),
      ),
      h(
        "div",
        { class: "zoom" },
        iconButton(
          "plus",
          () => session.t.zoomIn,
          () => input.zoomToBoard(2),
        ),
        iconButton(
          "minus",
          () => session.t.zoomOut,
          () => input.zoomToBoard(0.5),
          { enabled: () => view.isZoomed() },
        ),
        iconButton(
          "whole",
          () => session.t.wholeMap,
          () => input.zoomToBoard(0),
          { enabled: () => view.isZoomed() },
        ),
      ),
    ),
    h("p", { class: "note caption" }, caption),
    button(() => (search ? session.t.hideSearch : session.t.showSearch), toggleSearch, {
      hidden: () => disks() > MOST_SEARCHED_DISKS,
    }),
  );
}
