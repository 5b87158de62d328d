/** How the views reach their element. */

import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controller } from "./controller.ts";
import type { Box } from "./screen.ts";

export const ControllerContext = createContext(undefined as unknown as Controller);

/** The whole tree is drawn after every action, so whatever is read from this is current. */
export function useController(): Controller {
  return useContext(ControllerContext);
}

/** An object that is made once, and lives as long as the view. */
export function useKept<Kept>(make: () => Kept): Kept {
  return useState(make)[0];
}

/** Has the screen measure and paint an element. The first render's `box` is the one that is used. */
export function useBox<Type extends Element>(box: Box): RefObject<Type | null> {
  const { screen } = useController();
  const ref = useRef<Type>(null);
  useLayoutEffect(() => screen.watch(ref.current as Type, box), []);
  return ref;
}

/** State that holds only for as long as what it is about stays the same. */
export function useStateAbout<State>(about: unknown): [State | undefined, (state?: State) => void] {
  const [held, hold] = useState<{ about: unknown; state: State | undefined }>();
  // Cleared for good, or it would come back when its subject did.
  useLayoutEffect(() => hold((last) => (last?.about === about ? last : undefined)), [about]);
  return [held?.about === about ? held?.state : undefined, (state) => hold({ about, state })];
}

/** Brings an element into view after the next render, when the function is called. */
export function useReveal<Type extends Element>(): [RefObject<Type | null>, () => void] {
  const ref = useRef<Type>(null);
  const isWanted = useRef(false);
  useLayoutEffect(() => {
    if (isWanted.current) ref.current?.scrollIntoView({ block: "nearest" });
    isWanted.current = false;
  });
  return [ref, () => (isWanted.current = true)];
}
