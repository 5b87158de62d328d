/** The list of moves, or before the first of them how to play. */

import { useController } from "../hooks.ts";
import { MoveList } from "./move-list.tsx";
import { SaveSolution } from "./save-solution.tsx";

export function MovesPanel() {
  const { attributes, puzzleKey, view, t } = useController();
  const { activity } = view;
  const { mode } = activity;
  // Saving belongs with the solution, and comes to the game only where no tab leads there.
  const isWithSolution = mode === "watch" ? view.watched !== "list" : attributes.controls !== "full";
  return (
    <>
      {view.listed > 0n || (activity.mode === "watch" && activity.faults.length > 0) ? (
        <MoveList />
      ) : mode === "play" ? (
        <HowToPlay />
      ) : (
        <p class="note grows">
          {view.state === view.puzzle.goal || view.watched === "list" ? t.noMoves : t.hidden}
        </p>
      )}
      {isWithSolution && view.offers.solution && <SaveSolution key={`${puzzleKey} ${view.watched}`} />}
    </>
  );
}

function HowToPlay() {
  const { t } = useController();
  return (
    <div class="prose guide grows">
      <strong>{t.howToPlay}</strong>
      <ol>
        {t.howTo.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <strong class="for-keys">{t.keyboard}</strong>
      <dl class="for-keys">
        {t.shortcuts.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{t.noMovesYet}</p>
    </div>
  );
}
