export type Language = "en" | "zh";

export function languageFor(tag: string): Language {
  return /^\s*zh/i.test(tag) ? "zh" : "en";
}

/** From the nearest `lang`, looking out through shadow roots, or else from the browser. */
export function languageOf(element: Element | undefined): Language {
  if (!element) return languageFor(navigator.language);
  const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return tag ? languageFor(tag) : languageOf((element.getRootNode() as ShadowRoot).host);
}
