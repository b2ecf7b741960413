import { t } from "../lib/texts";
import { moveLabel } from "../table/moves";
import type { Seating } from "../table/types";
import type { Verdict } from "../wire/review";

export function bestLabel({ best }: Verdict, table: Seating): string {
  return best ? moveLabel(best, table) : t("review.let-go");
}

/** What a game calls a deal, for the middle of a sentence. */
export function unitOf(game: string): string {
  return t(`${game}.deal`).toLowerCase();
}
