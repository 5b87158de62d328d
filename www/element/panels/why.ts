/** The argument for this very puzzle, in sentences and small boards. */

import type { Argument, Outline, Step } from "../../engine/data.ts";
import type { Peg } from "../../library/types.ts";
import { grouped } from "../../messages/index.ts";
import { h, keyed } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, figure } from "../widgets.ts";

export function whyPanel(session: Session): HTMLElement {
  return h(
    "div",
    { class: "prose" },
    keyed(
      () => session.puzzleKey + session.language,
      () => argue(session),
    ),
  );
}

function argue(session: Session): Node[] {
  const { t, status } = session;
  const { largest, tower, routes }: Argument = session.lab.argument();
  const say = (text: string, className?: string) => h("p", { class: className }, text);
  if (!largest) return [say(t.nothingToDo)];

  const disks = status.start.length;
  const settled = largest < disks ? [say(t.why.settled(largest + 1, disks))] : [];
  const [first, second] = routes;
  if (!first)
    return [...settled, say(tower ? t.why.frameStewart(status.minimum) : t.why.searched(status.minimum))];

  const move = { disk: largest, from: status.start[largest - 1] as Peg, to: status.goal[largest - 1] as Peg };
  const opening = [...settled, say(t.why.largest(move) + (largest > 1 ? t.why.mustClear : ""))];
  if (!second) return [...opening, say(t.why.oneRoute), outline(session, first, largest)];
  if (tower) {
    const formula = `T(n) = 2·T(n−1) + 1 = 2ⁿ − 1\nT(${largest}) = 2·${grouped(status.minimum / 2n)} + 1 = ${grouped(status.minimum)}`;
    return [...opening, outline(session, first, largest), say(t.why.tower), say(formula, "formula")];
  }
  const verdict =
    first.length === second.length
      ? t.why.tie(first.length)
      : first.length < second.length
        ? t.why.onceWins(first.length, second.length)
        : t.why.twiceWins(first.length, second.length);
  return [
    ...opening,
    say(t.why.twoRoutes),
    say(verdict, "verdict"),
    ...routes.map((route) => outline(session, route, largest)),
  ];
}

function outline(session: Session, { route, length, stages }: Outline, largest: number): HTMLElement {
  const { t } = session;
  const isBest = length === session.status.minimum;
  const watch = (position: bigint) => (lab: Session["lab"]) => {
    lab.setMode("watch");
    lab.watchRoute(route);
    lab.pause();
    lab.seek(position);
  };
  const play = () =>
    session.act((lab) => {
      watch(0n)(lab);
      lab.play();
    });
  const stage = (step: Step) => {
    const isCurrent = () => {
      const { mode, position, state, route: watched, remaining, minimum } = session.status;
      const isOnRoute =
        mode === "watch" && watched === route ? true : isBest && position + remaining === minimum;
      // Where the routes tie, the largest disk's peg tells them apart.
      const fits = step.kind === "gather" || state[largest - 1] === step.state[largest - 1];
      return isOnRoute && fits && position > step.end - step.length && position <= step.end;
    };
    return h(
      "li",
      {},
      h(
        "button",
        {
          type: "button",
          class: "step",
          "aria-current": () => (isCurrent() ? "step" : null),
          onclick: () => session.act(watch(step.end)),
        },
        figure(session, () => step.state, 92, 42),
        h("span", {}, t.why.stage(step), h("b", {}, t.moveCount(step.length))),
      ),
    );
  };
  return h(
    "div",
    { class: "route", "data-best": isBest },
    h(
      "div",
      { class: "row" },
      h("strong", {}, route === "shortest" ? t.minimum : t.routeName(largest, route)),
      h("b", {}, grouped(length)),
      button(t.watch, play, { class: "link" }),
    ),
    h("ol", {}, ...stages.map(stage)),
  );
}
