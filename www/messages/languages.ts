/** Each language has a folder beside this file, with the same files as `en/`. */
export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language for a tag such as `zh-CN`, or else English. */
export function languageFor(tag: string): Language {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary) ?? "en";
}

/** From the nearest `lang`, looking out through shadow roots, or else from the browser. */
export function languageOf(element: Element | undefined): Language {
  if (!element) return languageFor(navigator.language);
  const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return tag ? languageFor(tag) : languageOf((element.getRootNode() as ShadowRoot).host);
}
