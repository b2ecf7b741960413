import { language, t } from "../lib/texts";
import type { Seating } from "../table/game";
import { moveLabel } from "../table/moves";
import type { Verdict } from "../wire/review";

export function bestLabel({ best }: Verdict, table: Seating): string {
  return best ? moveLabel(best, table) : t("review.let-go");
}

/** An estimate is not worth more than two figures, or than a whole point. */
export function rounded(points: number): number {
  return Math.abs(points) < 10 ? Math.round(points * 10) / 10 : Math.round(points);
}

export function estimate(points: number): string {
  // Adding zero turns a negative zero into a plain one.
  return (rounded(points) + 0).toLocaleString(language(), { useGrouping: false }).replace("-", "−");
}

/** What a game calls a deal, for the middle of a sentence. */
export function unitOf(game: string): string {
  return t(`${game}.deal`).toLowerCase();
}
