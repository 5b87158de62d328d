/** The tutorial: its prose, and the puzzles between. */

import type { Language } from "../../messages/languages.ts";
import { learnWords } from "../../messages/learn.ts";
import { LanguageButtons } from "../language.tsx";
import { fragment, type Link } from "../link.ts";
import { Exercise, type ExerciseProps } from "./exercise.tsx";

const EXERCISES = {
  rules: "any",
  recursion: "shortest",
  count: "number",
  anywhere: "shortest",
  textbook: "shortest",
  map: "farthest",
} satisfies Record<string, ExerciseProps["wants"]>;

interface TutorialProps {
  chosen: Language;
  /** Whether the address names the language, which the links then pass on. */
  isNamed?: boolean;
  /** The exercises that are done. */
  ticks: string[];
  onTick?(exercise: string): void;
  onLanguage?(language: Language): void;
}

export function Tutorial({ chosen, isNamed, ticks, onTick, onLanguage }: TutorialProps) {
  const t = learnWords(chosen);
  const names = Object.keys(EXERCISES);
  const lab = (link: Link) => `index.html${fragment({ ...link, ...(isNamed && { lang: chosen }) })}`;
  const puzzle = (link: Link) => <hanoi-puzzle {...link} lang={chosen} />;
  const still = (link: Link) => puzzle({ ...link, mode: "watch", controls: "none" });
  const exercise = (name: keyof typeof EXERCISES, link: Link) => (
    <Exercise
      words={t[name]}
      wants={EXERCISES[name]}
      isDone={ticks.includes(name)}
      onDone={() => onTick?.(name)}
    >
      {puzzle(link)}
    </Exercise>
  );
  const figure = (start: string, caption: string) => (
    <figure>
      {still({ start })}
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
  return (
    <>
      <header>
        <a class="brand" href={lab({})}>
          Hanoi Lab
        </a>
        <nav class="actions">
          <span>
            {t.exercises}{" "}
            <b id="progress">{`${names.filter((name) => ticks.includes(name)).length} / ${names.length}`}</b>
          </span>
          <LanguageButtons language={chosen} onChoose={onLanguage} />
        </nav>
      </header>
      <main>
        <h1>{t.heading}</h1>
        <p>{t.introduction}</p>

        <h2>{t.rules.heading}</h2>
        <p>{t.rules.text}</p>
        {exercise("rules", { disks: "2", hide: "finish new" })}

        <h2>{t.recursion.heading}</h2>
        <p>{t.recursion.text}</p>
        <div class="figures">
          {figure("BBBA", t.recursion.aside)}
          {figure("BBBC", t.recursion.largest)}
          {figure("CCCC", t.recursion.back)}
        </div>
        {exercise("recursion", { disks: "3", hide: "finish new" })}
        <p>{t.recursion.calls}</p>
        {puzzle({ disks: "4", mode: "watch", panels: "recursion" })}
        <p>{t.recursion.sum}</p>
        <p class="formula">
          T(n) = 2·T(n−1) + 1<br />
          1, 3, 7, 15, 31, … = 2ⁿ − 1
        </p>
        {exercise("count", { disks: "8", mode: "watch", controls: "none" })}

        <h2>{t.anywhere.heading}</h2>
        <p>{t.anywhere.text}</p>
        {exercise("anywhere", { start: "CAAB", goal: "ACBB", hide: "finish new" })}

        <h2>{t.textbook.heading}</h2>
        <p>{t.textbook.text}</p>
        {exercise("textbook", { start: "AAB", goal: "BBA", hide: "finish new" })}
        <p>{t.textbook.compare}</p>
        {puzzle({ start: "CBAAB", goal: "ACBBA", mode: "watch", panels: "why" })}

        <h2>{t.map.heading}</h2>
        <p>{t.map.text}</p>
        {puzzle({ start: "AAB", goal: "BBA", panels: "map", hide: "new" })}
        {exercise("map", { start: "ABCA", goal: "BBAA", mode: "edit", panels: "map", hide: "new" })}

        <h2>{t.onward.heading}</h2>
        <p>{t.onward.text}</p>
        <p>
          <a class="button" href={lab({ mode: "edit" })}>
            {t.onward.link}
          </a>
        </p>
      </main>
    </>
  );
}
