import type { words } from "./en/game.ts";
import type { Language } from "./languages.ts";

export type GameWords = typeof words;

export function gameWords(language: Language): GameWords {
  return require<{ words: GameWords }>(`./${language}/game.ts`).words;
}
