/** The tutorial's exercises. They use only the public tag and its events. */

import type { HanoiPuzzle } from "../element/index.ts";
import { byId, otherLanguage, showLanguage } from "../page/document.ts";

const exercises = [...document.querySelectorAll<HTMLElement>(".exercise")];

function mark(exercise: HTMLElement, outcome: "done" | "again" | ""): void {
  // Once done, an exercise stays done, however much the reader goes on playing.
  if (exercise.dataset.outcome !== "done") exercise.dataset.outcome = outcome;
  const done = exercises.filter(({ dataset }) => dataset.outcome === "done").length;
  byId("progress").textContent = `${done} / ${exercises.length}`;
}

for (const exercise of exercises) {
  const { wants, moves } = exercise.dataset;
  mark(exercise, "");

  exercise.addEventListener("hanoi-solved", ({ detail }) => {
    mark(exercise, wants === "any" || detail.moveCount === detail.minimum ? "done" : "again");
  });

  exercise.addEventListener("hanoi-change", ({ target }) => {
    if (wants === "length" && String((target as HanoiPuzzle).minimum) === moves) mark(exercise, "done");
  });

  exercise.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = exercise.querySelector("input")?.value.normalize("NFKC").replace(/[\s,]/g, "");
    mark(exercise, typed === String(exercise.querySelector("hanoi-puzzle")?.minimum) ? "done" : "again");
  });
}

function useLanguage(chosen: string | null): void {
  showLanguage(chosen);
  for (const puzzle of document.querySelectorAll("hanoi-puzzle")) puzzle.lang = document.documentElement.lang;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href^='index.html']")) {
    const names = new URLSearchParams(link.hash.slice(1));
    if (chosen) names.set("lang", chosen);
    link.hash = String(names);
  }
}

useLanguage(new URLSearchParams(location.hash.slice(1)).get("lang"));
byId("language").addEventListener("click", () => {
  const language = otherLanguage();
  history.replaceState(null, "", `#lang=${language}`);
  useLanguage(language);
});
