/** What is typed in Set up and has not become the puzzle, and why it was refused. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "#wasm/glue";
import { useController } from "../hooks.ts";

export type Field = "start" | "goal" | "disks";

export interface Typing {
  error: Error | undefined;
  text(field: Field): string;
  /** Whether a field says something other than the puzzle does. */
  differs(field: Field): boolean;
  type(field: Field, text: string): void;
  /** Makes the text the puzzle. Returns false if it is refused, and then it stays to be corrected. */
  commit(): boolean;
  discard(): void;
  /** Makes another edit, which replaces the text unless it is refused. */
  edit(action: (session: Session) => unknown): void;
}

interface Draft {
  /** The puzzle that was on the board. The draft goes with it. */
  about: string;
  texts: Partial<Record<Field, string>>;
  error?: Error | undefined;
}

export function useTyping(): Typing {
  const controller = useController();
  // A ref, because leaving a field and pressing a button are two events within one render.
  const held = useRef<Draft>(null);
  const subject = () => `${controller.view.activity.mode} ${controller.puzzleKey}`;
  const draft = () => (held.current?.about === subject() ? held.current : undefined);
  // Cleared for good, or it would come back when its puzzle did.
  useLayoutEffect(() => {
    held.current = draft() ?? null;
  });
  const keep = (texts: Draft["texts"], error?: Error) => {
    held.current = { about: subject(), texts, error };
    controller.render();
  };
  const inForce = (field: Field) => {
    const { puzzle } = controller.view;
    return field === "disks" ? String(puzzle.start.length) : puzzle[field];
  };
  const text = (field: Field) => draft()?.texts[field] ?? inForce(field);
  const differs = (field: Field) => text(field).toUpperCase() !== inForce(field);
  const edit = (action: (session: Session) => unknown) => {
    const texts = draft()?.texts ?? {};
    const error = controller.attempt(action);
    keep(error ? texts : {}, error);
    return !error;
  };
  const retype = (session: Session) => session.retype(text("start"), text("goal"));

  return {
    error: draft()?.error,
    text,
    differs,
    edit,
    type(field, typed) {
      // The count and the ends describe the same thing, so only one of them is being typed.
      const { disks: _, ...ends } = draft()?.texts ?? {};
      const texts = field === "disks" ? { disks: typed } : { ...ends, [field]: typed };
      keep(texts);
      // Letters apply as they come. Half-typed text is no error yet.
      if (field !== "disks" && /^[a-d]+$/i.test(typed)) controller.attempt(retype);
      keep(texts);
    },
    commit() {
      if (differs("disks")) return edit((session) => session.setDisks(text("disks")));
      return differs("start") || differs("goal") ? edit(retype) : true;
    },
    discard: () => keep({}),
  };
}
