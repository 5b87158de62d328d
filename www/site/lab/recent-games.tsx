import type { SavedGame } from "../../element/index.ts";
import type { SiteWords } from "../../messages/site.ts";
import { movesMade, recentGames } from "./games.ts";

/** Longer arrangements would crowd out the rest of their row. */
const abridged = (letters: string) => (letters.length > 12 ? `${letters.slice(0, 10)}…` : letters);

export function RecentGames({ t, onGame }: { t: SiteWords; onGame(saved: SavedGame): void }) {
  const games = recentGames();
  if (!games.length) return <p class="note">{t.noGames}</p>;
  const time = new Intl.DateTimeFormat(t.tag, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ul>
      {games.map(({ saved, solved, at }) => (
        <li key={at}>
          <button type="button" data-closes onClick={() => onGame(saved)}>
            <code>{`${abridged(saved.start)} → ${abridged(saved.goal)}`}</code>
            <b data-solved={solved}>{t.progress(movesMade(saved), solved)}</b>
            <span class="note">
              {[
                t.disks(saved.start.length),
                t.variants[saved.pegs === 4 ? "fourPegs" : saved.rules],
                time.format(at),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
