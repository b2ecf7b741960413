import { figure, t } from "../../lib/texts";
import { labelOf, sideName, sidesFrom } from "../../table/names";
import { describeTrick, tellTrick } from "../../table/tricks/narration";
import type { Play, Seating } from "../../table/types";
import type { Fact } from "../../wire/spades";
import type { Spades } from "./types";

function bidInWords(bid: number | null): string {
  if (bid === null) return t("text-table.no-bid");
  return bid ? `${t("spades-part.contract")} ${bid}` : t("spades-nil");
}

export function tell(fact: Fact, table: Seating): string[] {
  if (fact.kind !== "bid") return tellTrick(fact, table);
  return [t("told.says", { name: labelOf(table, fact.seat), words: bidInWords(fact.tricks) })];
}

export function describe({ view }: Play<Spades>, table: Seating): string[] {
  return [
    ...describeTrick(view, table),
    ...view.bids.map((bid, seat) =>
      t("text-table.spades-seat", {
        name: labelOf(table, seat),
        bid: bidInWords(bid),
        tricks: view.tricks[seat],
      }),
    ),
    ...sidesFrom(view.seat).map(
      (side) => `${sideName(table, side)}: ${figure(view.scores[side])}.`,
    ),
  ];
}
