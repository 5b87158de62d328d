// A language is a folder of catalogues, with the same entries as the English.

import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";

async function load(path) {
  const { outputFiles } = buildSync({
    entryPoints: [`www/messages/${path}`],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The keys at every depth, with each template's placeholders. */
function outline(entry) {
  if (typeof entry === "function") return "function";
  if (typeof entry === "string") return [...new Set(entry.match(/\{\w+\}/g))].sort();
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, outline(value)]));
}

async function outlineOf(language) {
  const files = readdirSync(`www/messages/${language}`);
  const catalogues = await Promise.all(files.map((file) => load(`${language}/${file}`)));
  return Object.fromEntries(
    files.map((file, index) => [file, outline(catalogues[index].words ?? catalogues[index].default)]),
  );
}

test("every language is listed, and has the same entries", async () => {
  const { LANGUAGES } = await load("languages.ts");
  const folders = readdirSync("www/messages", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...LANGUAGES].sort());
  for (const language of LANGUAGES.slice(1))
    expect(await outlineOf(language), language).toEqual(await outlineOf("en"));
});
