import type { HTMLAttributes } from "preact";
import type { HanoiPuzzle } from "../element/index.ts";
import type { Attribute } from "../element/names.ts";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "hanoi-puzzle": HTMLAttributes<HanoiPuzzle> & { [Name in Attribute]?: string | undefined };
    }
  }
}
