// Words the notices: in short at the head of a script, and in full in a file.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ownComponent } from "./components.mjs";

const NOTICES_FILE = "NOTICES.txt";

/** The year, or the sign, tells a real line from a licence's prose and its "Copyright [yyyy]". */
const COPYRIGHT_LINE = /^[ \t]*Copyright (?:\(c\)|©|\d{4}).*/gim;

const title = ({ name, version }) => `${name} ${version}`;

/** Authors copy one script alone, so it names everybody. ASCII reads the same in a page of any encoding. */
export function banner(components) {
  const own = ownComponent();
  const lines = [
    `${title(own)}: ${terms(own)}`,
    ...group(components.map((component) => [terms(component), component.name])).map(
      ([shared, names]) => `${names.join(", ")}: ${shared}`,
    ),
    `The licences' texts are in ${own.name}'s ${NOTICES_FILE}.`,
  ];
  return `/*! ${toAscii(lines.join("\n")).replaceAll("*/", "* /")} */\n`;
}

export function writeNotices(folder, bundled) {
  const components = [ownComponent(), ...bundled.toSorted((a, b) => a.name.localeCompare(b.name, "en"))];
  const list = new Set(components.map((component) => `${title(component)}: ${component.licence}`));
  const texts = group(
    components.flatMap((component) => component.texts.map((text) => [text, title(component)])),
  );
  const sections = [
    `Hanoi Lab's scripts contain the following, under the licences below.\n\n${[...list].join("\n")}`,
    ...texts.map(([text, titles]) => `For ${titles.join(", ")}:\n\n${text}`),
  ];
  return writeFile(join(folder, NOTICES_FILE), `${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
}

function terms({ licence, texts }) {
  const holders = texts
    .flatMap((text) => text.match(COPYRIGHT_LINE) ?? [])
    .map((line) => line.replace(/^\s*Copyright (?:\(c\)|©)?\s*/i, "(c) ").replace(/[.\s]+$/, ""));
  return [licence, ...new Set(holders)].join("; ");
}

function toAscii(text) {
  const unaccented = text.normalize("NFKD").replace(/\p{Mark}/gu, "");
  return unaccented.replace(/[^\n -~]/gu, (letter) => `\\u{${letter.codePointAt(0).toString(16)}}`);
}

/** From pairs of a key and a value, each key with its distinct values. */
function group(pairs) {
  const groups = new Map();
  for (const [key, value] of pairs) groups.set(key, (groups.get(key) ?? new Set()).add(value));
  return Array.from(groups, ([key, values]) => [key, [...values]]);
}
