import { type Statement, sentence } from "../messages/engine.ts";
import { LANGUAGES, type Language } from "../messages/languages.ts";

/** Bad input. `message` is in English, and `cause` is the same as data. */
export interface HanoiError extends Error {
  cause: Statement;
  messages: Record<Language, string>;
}

export function errorOf(cause: Statement): HanoiError {
  const messages = Object.fromEntries(
    LANGUAGES.map((language) => [language, sentence(language, cause)]),
  ) as HanoiError["messages"];
  return Object.assign(new Error(messages.en), { cause, messages });
}

/** Any error, in a language where it has one. */
export function messageOf(error: Error, language: Language): string {
  return (error as Partial<HanoiError>).messages?.[language] ?? error.message;
}
