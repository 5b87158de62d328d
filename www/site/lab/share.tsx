/** "Share or embed". Snippets are serialised from real elements, so text stays text. */

import { useRef, useState } from "preact/hooks";
import type { HanoiPuzzle } from "../../element/index.ts";
import type { SiteWords } from "../../messages/site.ts";
import { fragment, isListTooLong, type Link, linkOf, linkToPuzzle, settingsOf } from "../link.ts";

/** Enough for the element at any width. In an iframe, its board takes up the slack. */
const IFRAME_HEIGHT = "540";
const LOCAL_HOSTS = ["", "localhost", "127.0.0.1", "[::1]"];

function html(tag: string, attributes: Record<string, string>): string {
  // A template's document is inert: it loads nothing, and upgrades no element.
  const element = document.createElement("template").content.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

function address(file: string): string {
  return new URL(file, location.href).href;
}

/** People share a puzzle to solve or to watch, not the editor that it was made in. */
function sharedLink(element: HanoiPuzzle, asExercise: boolean): Link {
  const link = linkOf(element);
  if (link.mode === "watch" && !asExercise) return link;
  const puzzle = { ...linkToPuzzle(element.save()), ...settingsOf(element) };
  return asExercise ? { ...puzzle, hide: [puzzle.hide, "hint finish new"].join(" ").trim() } : puzzle;
}

export function Share({ element, t }: { element: HanoiPuzzle; t: SiteWords }) {
  const [asExercise, setAsExercise] = useState(false);
  const link = sharedLink(element, asExercise);
  const embed = address(`embed.html${fragment(link)}`);
  const snippets = {
    link: address(fragment(link)),
    tag: `${html("script", { src: address("hanoi-lab.js") })}\n${html("hanoi-puzzle", link)}`,
    iframe: html("iframe", {
      src: embed,
      title: "Hanoi Lab",
      width: "100%",
      height: IFRAME_HEIGHT,
      allow: "clipboard-write",
      style: "border: 0",
    }),
  };
  return (
    <div class="sharing">
      <div class="snippets">
        {(["link", "tag", "iframe"] as const).map((name) => (
          <Snippet key={snippets[name]} name={name} text={snippets[name]} t={t} />
        ))}
        <label class="option">
          <input
            type="checkbox"
            checked={asExercise}
            onChange={({ currentTarget }) => setAsExercise(currentTarget.checked)}
          />
          {t.asExercise}
        </label>
        {isListTooLong(element) && <p class="note">{t.listLeftOut}</p>}
        {LOCAL_HOSTS.includes(location.hostname) && <p class="note">{t.onlyLocal}</p>}
      </div>
      <div id="preview">
        <p class="note">{t.preview}</p>
        <hanoi-puzzle key={embed} {...link} />
      </div>
    </div>
  );
}

function Snippet({ name, text, t }: { name: keyof SiteWords["snippets"]; text: string; t: SiteWords }) {
  const [outcome, setOutcome] = useState<keyof SiteWords["copy"]>("ready");
  const area = useRef<HTMLTextAreaElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      area.current?.select();
      setOutcome("refused");
    }
  }
  return (
    <div class="snippet">
      <label for={name}>{t.snippets[name]}</label>
      <button type="button" class="button copy" aria-live="polite" aria-describedby={name} onClick={copy}>
        {t.copy[outcome]}
      </button>
      <textarea ref={area} id={name} rows={name === "link" ? 2 : 4} readOnly value={text} />
    </div>
  );
}
