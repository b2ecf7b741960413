import { cardLabel, sortHand } from "../../lib/cards";
import { figure, t } from "../../lib/texts";
import { about, labelOf, nameOf } from "../../table/names";
import { cardsInWords, describeTrick, tellTrick } from "../../table/tricks/narration";
import type { Play, Seating } from "../../table/types";
import type { Fact, HeartsView } from "../../wire/hearts";
import { pointsOf } from "./points";
import type { Hearts } from "./types";

export function tell(fact: Fact, table: Seating): string[] {
  switch (fact.kind) {
    case "passed":
    case "kitty-taken":
      return [
        t(`told.${fact.kind}`, { ...about(table, fact.seat), cards: cardsInWords(fact.cards) }),
      ];
    case "received":
      return fact.cards.length ? [t("told.received", { cards: cardsInWords(fact.cards) })] : [];
    case "hearts-broken":
      return [t("told.hearts-broken")];
    case "trick-ended":
      if (fact.winner === null) return [`${t("hearts-no-winner")}.`];
      return [`${t("hearts-takes", { ...about(table, fact.winner), points: fact.points })}.`];
    default:
      return tellTrick(fact, table);
  }
}

export function recap({ passed, received, passes_to }: HeartsView, table: Seating) {
  if (passes_to === null || !received.length) return undefined;
  const labels = (cards: string[]) => sortHand(cards).map(cardLabel).join(" ");
  const name = nameOf(table, passes_to);
  return t("puzzle-recap.hearts", { name, passed: labels(passed), received: labels(received) });
}

export function describe({ view }: Play<Hearts>, table: Seating): string[] {
  return [
    ...describeTrick(view, table),
    view.phase === "pass" ? t("hearts-direction", { direction: view.direction }) : "",
    view.hearts_broken ? t("told.hearts-broken") : "",
    ...view.seats.map((_, seat) =>
      t("text-table.hearts-seat", {
        name: labelOf(table, seat),
        points: figure(pointsOf(view, seat)),
        total: figure(view.scores[seat]),
      }),
    ),
  ];
}
