/** What the page, the iframe and the tutorial share. Each writes its text in both languages. */

import { languageFor } from "../messages/language.ts";

export function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** The language in the address, or else the browser's. The style sheet hides the other's text. */
export function showLanguage(chosen: string | null | undefined): void {
  document.documentElement.lang = languageFor(chosen || navigator.language) === "zh" ? "zh-CN" : "en";
}

export function otherLanguage(): string {
  return languageFor(document.documentElement.lang) === "zh" ? "en" : "zh";
}

export function showNotice(en: string, zh: string): void {
  const notice = byId("notice");
  notice.textContent = otherLanguage() === "en" ? zh : en;
  notice.hidden = !en;
}
