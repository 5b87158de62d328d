import type { Session } from "#wasm/glue";
import type { Controller } from "../controller.ts";

/** Runs a panel's action that drives the board, and keeps that board in view. Returns any refusal. */
export function showOnBoard(
  controller: Controller,
  action: (session: Session) => unknown,
): Error | undefined {
  const error = controller.attempt(action);
  controller.renderNow();
  if (!error) controller.host.shadowRoot?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  return error;
}
