/** Today's puzzle, the levels with their stars, and the way to a puzzle of one's own. */

import { useRef, useState } from "preact/hooks";
import { today } from "./days.ts";
import type { GameProps } from "./game.tsx";
import { LEVELS, LEVELS_IN_A_CHAPTER } from "./levels.ts";
import { bestOf, clearProgress, isSolved, MOST_STARS, streak } from "./progress.ts";
import { Stars } from "./stars.tsx";

export function LevelsPanel(props: GameProps) {
  const { element, t, onPlay } = props;
  const days = streak();
  const setUp = () => {
    element.mode = "edit";
    element.focus();
  };
  return (
    <div slot="panel" class="levels">
      <div class="today">
        <div>
          <h2>{t.today}</h2>
          <p class="note">
            {[isSolved(today()) && t.solvedToday, days ? t.streak(days) : t.everyDay]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        <button
          type="button"
          class="button primary"
          aria-label={t.playToday}
          onClick={() => onPlay({ daily: "" })}
        >
          {t.play}
        </button>
      </div>
      {t.chapters.map((_, chapter) => (
        <Chapter key={chapter} {...props} chapter={chapter} />
      ))}
      <ClearProgress {...props} />
      <div class="own">
        <button type="button" class="button" onClick={setUp}>
          {t.setUp}
        </button>
      </div>
    </div>
  );
}

function Chapter({ chapter, challenge, t, onPlay }: GameProps & { chapter: number }) {
  const first = chapter * LEVELS_IN_A_CHAPTER;
  const stars = LEVELS.slice(first, first + LEVELS_IN_A_CHAPTER).map((puzzle) => bestOf(puzzle)?.stars ?? 0);
  const current = Number(challenge?.link.level) - 1 - first;
  const [title, lesson] = t.chapters[chapter] ?? [];
  return (
    <section>
      <header>
        <h2>{title}</h2>
        <span class="note">{`${stars.reduce((sum, each) => sum + each)} / ${stars.length * MOST_STARS} ★`}</span>
      </header>
      {current in stars && <p class="note">{lesson}</p>}
      <div class="tiles">
        {stars.map((earned, place) => (
          <button
            key={place}
            type="button"
            title={t.levelNames[first + place]?.[0]}
            aria-current={place === current}
            data-earned={earned > 0}
            onClick={() => onPlay({ level: String(first + place + 1) })}
          >
            <b>{first + place + 1}</b> {earned > 0 && <Stars count={earned} t={t} />}
          </button>
        ))}
      </div>
    </section>
  );
}

/** The first button stays where it is and calls the question off, so that a double tap clears nothing. */
function ClearProgress({ t, onProgress }: GameProps) {
  const [isAsking, setAsking] = useState(false);
  const asker = useRef<HTMLButtonElement>(null);
  function clear(): void {
    clearProgress();
    setAsking(false);
    asker.current?.focus();
    onProgress();
  }
  return (
    <>
      <button ref={asker} type="button" class="clear" aria-live="polite" onClick={() => setAsking(!isAsking)}>
        {isAsking ? t.keep : t.clear}
      </button>
      {isAsking && (
        <button type="button" class="clear final" onClick={clear}>
          {t.confirmClear}
        </button>
      )}
    </>
  );
}
