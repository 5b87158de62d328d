import { readdirSync, readFileSync } from "node:fs";

const FILES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** Every fenced block of the docs. A word after its language names it. */
export const EXAMPLES = FILES.flatMap((file) =>
  Array.from(
    readFileSync(file, "utf8").matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm),
    ([, language, name, code], index) => ({
      title: `${file}, block ${index + 1}`,
      language,
      name,
      code,
    }),
  ),
);

export const example = (name) => EXAMPLES.find((block) => block.name === name).code;
