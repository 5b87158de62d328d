/** Play: the counts, the line of advice, the buttons, and the result. */

import type { Lab } from "../../engine/wasm.ts";
import { h, when } from "../dom.ts";
import type { Session } from "../session.ts";
import type { SavedGame } from "../types.ts";
import { bar, button, menu, stat } from "../widgets.ts";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const isSolved = ({ status }: Session) => status.remaining === 0n && status.position > 0n;
const wastedSoFar = ({ status }: Session) => status.position + status.remaining - status.minimum;

export function playStats(session: Session): HTMLElement {
  return h(
    "div",
    { class: "stats" },
    stat(
      () => session.t.moves,
      () => session.status.position,
    ),
    when(
      () => !session.hides("remaining"),
      () =>
        stat(
          () => session.t.leftAtBest,
          () => session.status.remaining,
        ),
    ),
    when(
      () => !session.hides("minimum"),
      () =>
        stat(
          () => session.t.minimum,
          () => session.status.minimum,
        ),
    ),
  );
}

function advice(session: Session): [text: string, tone?: "good" | "bad"] {
  const { status, t, refusal } = session;
  if (refusal) return [session.say(refusal), "bad"];
  if (status.hint) return [t.hint(status.hint), "good"];
  if (status.playing) return [t.finishing];
  if (status.position === 0n) return [status.minimum ? t.instructions[status.rules] : t.nothingToDo];
  if (isSolved(session)) return [t.solvedIn(status.position), "good"];
  if (session.hides("remaining")) return [""];
  if (status.lastCost) return [t.wasted(status.lastCost), "bad"];
  return wastedSoFar(session) ? [t.offPath(wastedSoFar(session))] : [t.onPath, "good"];
}

export function playControls(session: Session): HTMLElement {
  const act = session.act.bind(session);
  const isOpen = () => session.status.remaining > 0n;
  /** The game that Restart or New puzzle cleared away, which a slip of the finger must not cost. */
  let cleared: { game: SavedGame; successor: string } | undefined;
  const clear = (action: (lab: Lab) => void) => () => {
    const game = session.status.position && isOpen() ? session.save() : undefined;
    act(action);
    cleared = game && { game, successor: session.puzzleKey };
  };
  const challenges = DIFFICULTIES.map((level): [() => string, () => void] => [
    () => session.t.difficulties[level],
    clear((lab) => lab.challenge(level)),
  ]);
  return h(
    "div",
    { class: "controls" },
    h(
      "p",
      { class: "advice", "data-tone": () => advice(session)[1] },
      h("span", {}, () => advice(session)[0]),
      button(
        () => session.t.backToGame,
        () => cleared && session.restore(cleared.game),
        {
          class: "link",
          hidden: () => cleared?.successor !== session.puzzleKey || session.status.length > 0n,
        },
      ),
      button(
        () => session.t.backToPath,
        () => act((lab) => lab.returnToShortestPath()),
        {
          class: "link",
          hidden: () => !wastedSoFar(session) || session.hides("remaining"),
        },
      ),
    ),
    h(
      "div",
      { class: "row play" },
      button(
        () => session.t.undo,
        () => act((lab) => lab.undo()),
        { enabled: () => session.status.canUndo },
      ),
      button(
        () => session.t.redo,
        () => act((lab) => lab.redo(true)),
        { enabled: () => session.status.canRedo },
      ),
      button(
        () => session.t.hintButton,
        () => act((lab) => lab.hint()),
        { enabled: isOpen, hidden: () => session.hides("hint") },
      ),
      button(
        () => session.t.restart,
        clear((lab) => lab.reset()),
        { enabled: () => session.status.length > 0n },
      ),
      button(
        () => (session.status.playing ? session.t.stop : session.t.finish),
        () => act((lab) => (session.status.playing ? lab.pause() : lab.play())),
        { class: "button wide", enabled: isOpen, hidden: () => session.hides("finish") },
      ),
      h(
        "div",
        { class: "wide last", hidden: () => session.hides("new") },
        menu(() => session.t.newPuzzle, challenges, "button primary"),
      ),
    ),
  );
}

/** Floats over the board when it is solved, and lets every pointer through. */
export function result(session: Session): HTMLElement {
  const moves = () => session.status.position;
  const comparesToMinimum = () => !session.hides("minimum");
  const headline = () => {
    const { status, t } = session;
    if (status.assisted) return t.solvedWithHelp;
    return comparesToMinimum() && !wastedSoFar(session) ? t.perfect : t.solved;
  };
  return when(
    () => isSolved(session) && !session.status.holding,
    () =>
      h(
        "div",
        { class: "result" },
        h("strong", {}, headline),
        when(comparesToMinimum, () =>
          h(
            "div",
            {},
            bar(
              () => session.t.yourMoves,
              moves,
              moves,
              () => !wastedSoFar(session),
            ),
            bar(
              () => session.t.minimum,
              () => session.status.minimum,
              moves,
              () => true,
            ),
          ),
        ),
        h("small", {}, () => session.status.hints > 0 && session.t.hintsUsed(session.status.hints)),
      ),
  );
}
