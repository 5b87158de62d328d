import { LANGUAGES, type Language, languageFor } from "../messages/languages.ts";
import { siteWords } from "../messages/site.ts";

/** The language in the address, or else the browser's. */
export function languageOfPage(chosen: string | null | undefined): Language {
  return languageFor(chosen || navigator.language);
}

/** A button for each of the other languages, named in that language. */
export function LanguageButtons({
  language,
  onChoose,
}: {
  language: Language;
  onChoose?: ((language: Language) => void) | undefined;
}) {
  return LANGUAGES.filter((other) => other !== language).map((other, place) => (
    // By place, so that the button which has been pressed stays, and with it the focus.
    <button key={place} type="button" lang={siteWords(other).tag} onClick={() => onChoose?.(other)}>
      {siteWords(other).name}
    </button>
  ));
}
