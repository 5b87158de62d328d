import type { GameWords } from "../../messages/game.ts";
import { MOST_STARS } from "./progress.ts";

export function starText(count: number): string {
  return "★".repeat(count) + "☆".repeat(MOST_STARS - count);
}

export function Stars({ count, t }: { count: number; t: GameWords }) {
  return (
    <span class="stars" role="img" aria-label={t.stars(count)}>
      {[...starText(count)].map((star, place) => (
        <span key={place}>{star}</span>
      ))}
    </span>
  );
}
