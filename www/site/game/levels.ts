/** The levels, in five chapters of eight. Their names are in the catalogues, and their minima are computed. */

import type { PuzzleDetail } from "../../element/index.ts";

export const LEVELS_IN_A_CHAPTER = 8;

const under =
  (pegs: PuzzleDetail["pegs"], rules: PuzzleDetail["rules"]) =>
  (ends: string): PuzzleDetail => {
    const [start = "", goal = ""] = ends.split(" ");
    return { start, goal, pegs, rules };
  };

export const LEVELS: PuzzleDetail[] = [
  ...[
    // Towers
    [
      "AA CC",
      "AAA CCC",
      "AAA BBB",
      "AAAA CCCC",
      "AAAAB CCCCB",
      "BBBBA CCCCC",
      "AAAAA CCCCC",
      "AAAAAA CCCCCC",
    ],
    // Anywhere to anywhere
    [
      "ACB CCC",
      "AAA BAC",
      "ACAC BBBB",
      "ABAB BABA",
      "BABB CCAA",
      "ABCBA CBABC",
      "AABBC ABCCA",
      "ABCAB CCCCC",
    ],
    // The largest disk moves twice
    [
      "AAB BBA",
      "BBA CAB",
      "AAAB BBBA",
      "CBBC ACCB",
      "ABBA ACAB",
      "AAAAB BBBBA",
      "CACCB ACBBC",
      "AABBA AACAB",
    ],
  ]
    .flat()
    .map(under(3, "classic")),
  ...["AA BB", "AA CC", "ABC BCB", "AAA BBB"].map(under(3, "cyclic")),
  ...["AA CC", "BBC ACB", "AACB ABBA", "AAA CCC"].map(under(3, "adjacent")),
  ...[
    "AAA DDD",
    "ABCD BCDA",
    "ADBB BBBD",
    "AAAA DDDD",
    "BAABB ABAAA",
    "BABBCC BCBBBB",
    "AAAAAA DDDDDD",
    "BACBBBB ADCDADD",
  ].map(under(4, "classic")),
];
