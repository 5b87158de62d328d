/** The element's own words. Faults in a puzzle or a list are worded in Rust. */

import type { Wordings } from "../engine/data.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export { type Language, languageOf } from "./language.ts";
export { grouped } from "./numbers.ts";

export type Messages = typeof en;

export const MESSAGES = { en, zh };

export function inBoth(pick: (messages: Messages) => string): Wordings {
  return { en: pick(en), zh: pick(zh) };
}
