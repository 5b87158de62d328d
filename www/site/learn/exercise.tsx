/** The tutorial's exercises. They use only the public tag and its events. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HanoiEvents, HanoiPuzzle } from "../../element/index.ts";

export interface ExerciseProps {
  words: { task: string; done: string; again?: string; label?: string; check?: string };
  /** Any solution, a shortest one, the minimum as a number, or a puzzle whose ends are as far apart as they get. */
  wants: "any" | "shortest" | "number" | "farthest";
  isDone: boolean;
  onDone(): void;
  children: ComponentChildren;
}

/** The last exercise is about four disks on three pegs. */
const FARTHEST = { disks: 4, pegs: 3, minimum: 15n };

export function Exercise({ words, wants, isDone, onDone, children }: ExerciseProps) {
  const [hasMissed, setMissed] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const mark = (isRight: boolean) => (isRight ? onDone() : setMissed(true));
  const listeners = {
    "onhanoi-solved": ({ detail }: HanoiEvents["hanoi-solved"]) =>
      mark(wants === "any" || detail.moveCount === detail.minimum),
    "onhanoi-change": ({ target }: Event) => {
      const { disks, pegs, minimum } = target as HanoiPuzzle;
      if (
        wants === "farthest" &&
        disks === FARTHEST.disks &&
        pegs === FARTHEST.pegs &&
        minimum === FARTHEST.minimum
      )
        onDone();
    },
  };

  function answer(event: Event): void {
    event.preventDefault();
    const typed = box.current?.querySelector("input")?.value.normalize("NFKC").replace(/[\s,]/g, "");
    mark(typed === String(box.current?.querySelector("hanoi-puzzle")?.minimum));
  }

  return (
    <div ref={box} class="exercise" data-done={isDone} {...listeners}>
      <p class="task">{words.task}</p>
      {children}
      {wants === "number" && (
        <form onSubmit={answer}>
          <label for="answer">{words.label}</label>
          <input id="answer" inputMode="numeric" autocomplete="off" />
          <button type="submit" class="button">
            {words.check}
          </button>
        </form>
      )}
      <div role="status">
        {/* Once done, an exercise stays done, however much the reader goes on playing. */}
        {isDone ? <p class="done">{words.done}</p> : hasMissed && <p class="again">{words.again}</p>}
      </div>
    </div>
  );
}
