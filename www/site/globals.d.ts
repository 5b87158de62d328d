/** The library, as `hanoi-lab.js` offers it to any page. */
declare const HanoiLab: typeof import("../library/index.ts");
