/** Puts into words what Rust says as data. The command fills the English templates in the same way. */

import type { Finding, Illegal, InputError, Note } from "#wasm/glue";
import type { Language } from "./languages.ts";
import { numbersIn } from "./numbers.ts";

export type Statement = Finding | Illegal | InputError | Note;

export function sentence(language: Language, statement: Statement): string {
  const templates = require<Record<Statement["kind"], string>>(`./${language}/engine.json`);
  const inWords = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(inWords).join(", ");
    if (typeof value === "number" || typeof value === "bigint") return numbersIn(language).count(value);
    return typeof value === "object" ? sentence(language, value as Statement) : String(value);
  };
  return templates[statement.kind].replace(/\{(\w+)\}/g, (_, name) => inWords(Reflect.get(statement, name)));
}
