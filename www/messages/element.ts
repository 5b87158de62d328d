import type { words } from "./en/element.ts";
import type { Language } from "./languages.ts";

export type ElementWords = typeof words;

export function elementWords(language: Language): ElementWords {
  return require<{ words: ElementWords }>(`./${language}/element.ts`).words;
}
