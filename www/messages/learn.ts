import type { words } from "./en/learn.ts";
import type { Language } from "./languages.ts";

export type LearnWords = typeof words;

export function learnWords(language: Language): LearnWords {
  return require<{ words: LearnWords }>(`./${language}/learn.ts`).words;
}
