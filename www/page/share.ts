/** The "Share or embed" dialog. Snippets are serialised from real elements, so text stays text. */

import type { HanoiPuzzle } from "../element/index.ts";
import { byId } from "./document.ts";
import { fragment, type Link, linkOf } from "./link.ts";

/** Enough for the element at any width. In an iframe, its board takes up the slack. */
const IFRAME_HEIGHT = { play: 540, watch: 580 };

function html(tag: string, attributes: Record<string, string>): string {
  // A template's document is inert: it loads nothing, and upgrades no element.
  const element = document.createElement("template").content.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

function address(file: string): string {
  return new URL(file, location.href).href;
}

export function setUpSharing(element: HanoiPuzzle): void {
  const dialog = byId<HTMLDialogElement>("dialog");
  const exercise = byId<HTMLInputElement>("exercise");
  const field = (id: string) => byId<HTMLTextAreaElement>(id);

  function fill(): void {
    const link = linkOf(element);
    // Those who embed want a puzzle to solve or to watch, not the editor that it was made in.
    const { mode, step, route, moves, speed, ...puzzle } = link;
    const watched = mode === "watch" && !exercise.checked;
    const embedded: Link = watched
      ? link
      : { ...puzzle, ...(exercise.checked && { hide: "hint finish new" }) };
    field("link").value = address(exercise.checked ? `embed.html${fragment(embedded)}` : fragment(link));
    byId("unshared").hidden = !watched || element.watching !== "list" || Boolean(moves);
    field("tag").value =
      `${html("script", { src: address("hanoi-lab.js") })}\n${html("hanoi-puzzle", embedded)}`;
    field("iframe").value = html("iframe", {
      src: address(`embed.html${fragment(embedded)}`),
      title: "Hanoi Lab",
      width: "100%",
      height: String(IFRAME_HEIGHT[watched ? "watch" : "play"]),
      style: "border: 0",
    });
    const preview = document.createElement("hanoi-puzzle");
    for (const [name, value] of Object.entries(embedded)) preview.setAttribute(name, value);
    byId("preview").replaceChildren(preview);
    for (const button of dialog.querySelectorAll<HTMLElement>(".copy")) delete button.dataset.outcome;
  }

  for (const text of dialog.querySelectorAll("textarea")) {
    const button = byId<HTMLTemplateElement>("copy-button").content.firstElementChild?.cloneNode(
      true,
    ) as HTMLElement;
    button.setAttribute("aria-describedby", text.id);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.value);
        button.dataset.outcome = "copied";
      } catch {
        text.select();
        button.dataset.outcome = "refused";
      }
    });
    text.before(button);
  }

  byId("local").hidden = !["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  exercise.addEventListener("change", fill);
  dialog.addEventListener("close", () => byId("preview").replaceChildren());
  byId("share").addEventListener("click", () => {
    fill();
    dialog.showModal();
  });
}
