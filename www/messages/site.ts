import type { words } from "./en/site.ts";
import type { Language } from "./languages.ts";

export type SiteWords = typeof words;

export function siteWords(language: Language): SiteWords {
  return require<{ words: SiteWords }>(`./${language}/site.ts`).words;
}
