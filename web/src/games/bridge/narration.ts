import { t } from "../../lib/texts";
import { about, labelOf, nameOf, sidesFrom } from "../../table/names";
import { cardsInWords, describeTrick, tellTrick } from "../../table/tricks/narration";
import type { Play, Seating } from "../../table/types";
import type { BridgeView, Fact } from "../../wire/bridge";
import type { Bridge } from "./types";
import { callName, contractLabel, resultLabel, tricksLabel, vulnerableLabel } from "./words";

function callInWords(call: string): string {
  const strain = call.slice(1);
  if (!/^\d/.test(call)) return t(`bridge-call.${call}`);
  if (strain === "NT") return `${call[0]} ${t("told.no-trump")}`;
  return call[0] === "1" ? t(`bridge-one.${strain}`) : `${call[0]} ${t(`suit-${strain}`)}`;
}

function shown(table: Seating, seat: number, cards: string[]): string {
  return t("told.shown", { name: nameOf(table, seat), cards: cardsInWords(cards) });
}

export function tell(fact: Fact, table: Seating): string[] {
  const says = (seat: number, words: string) =>
    t("told.says", { name: labelOf(table, seat), words });
  switch (fact.kind) {
    case "called":
      return [says(fact.seat, callInWords(fact.call))];
    case "shown":
      return [shown(table, fact.seat, fact.cards)];
    case "claimed":
      return [`${t("bridge-claimed", { ...about(table, fact.seat), tricks: fact.tricks })}.`];
    case "answered":
      return [says(fact.seat, t(fact.accepts ? "move.accept" : "move.reject"))];
    case "deal-ended":
      return [t("told.over"), resultLabel(fact.result)];
    default:
      return tellTrick(fact, table);
  }
}

/** The calls other than passes, once the auction has left the table. */
export function recap({ calls, dealer, contract }: BridgeView) {
  const made = calls.flatMap((call, n) =>
    call === "P" ? [] : `${t(`bridge-seat-${(dealer + n) % 4}.letter`)}\u00a0${callName(call)}`,
  );
  return contract ? t("puzzle-recap.bridge", { calls: made.join(", ") }) : undefined;
}

export function describe({ view }: Play<Bridge>, table: Seating): string[] {
  const { contract } = view;
  const calls = view.calls.map(
    (call, n) => `${labelOf(table, (view.dealer + n) % 4)}, ${callInWords(call)}`,
  );
  return [
    ...describeTrick(view, table),
    ...view.face_up.map((cards, seat) =>
      cards?.length && seat !== view.seat ? shown(table, seat, cards) : "",
    ),
    contract
      ? t("text-table.contract", {
          contract: contractLabel(contract),
          name: nameOf(table, contract.declarer),
        })
      : "",
    contract ? tricksLabel(view, sidesFrom(table.your_seat)) : "",
    calls.length ? t("text-table.auction", { calls: calls.join("; ") }) : "",
    vulnerableLabel(view.vulnerable),
  ];
}
