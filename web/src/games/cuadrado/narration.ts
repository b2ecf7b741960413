import { cardName, listOf, t } from "../../lib/texts";
import { about, labelOf, nameOf } from "../../table/names";
import type { Play, Seating } from "../../table/types";
import type { Fact, Glimpse } from "../../wire/cuadrado";
import type { Cuadrado } from "./types";

export function sentence(table: Seating, fact: Fact): string | undefined {
  if (!("seat" in fact)) return undefined;
  const tell = (name: string, more = {}) =>
    t(`cuadrado-told.${name}`, { ...about(table, fact.seat), ...more });
  switch (fact.kind) {
    case "discarded":
      return tell(fact.slot === null ? "discarded" : "kept", { card: fact.card });
    case "snapped":
      return tell(fact.owner === fact.seat ? "snapped" : "snapped-rival", {
        card: fact.card,
        rival: nameOf(table, fact.owner),
        whom: about(table, fact.owner).who,
      });
    case "missed":
      return tell("missed", { card: fact.shown[0].card });
    case "swapped":
    case "gave":
      return tell(fact.kind, {
        rival: nameOf(table, fact.rival),
        whom: about(table, fact.rival).who,
      });
    case "drew":
    case "peeked":
    case "stood":
      return tell(fact.kind);
    default:
      return undefined;
  }
}

/** The slots that a fact touches, as `seat.slot`. */
export function touched(fact: Fact): string[] {
  if (fact.kind === "missed") return fact.shown.map(({ seat, slot }) => `${seat}.${slot}`);
  if (fact.kind === "snapped" || !("slot" in fact) || fact.slot === null) return [];
  const other = "rival" in fact ? [`${fact.rival}.${fact.rival_slot}`] : [];
  return [`${fact.seat}.${fact.slot}`, ...other];
}

/** A move with the slots that it touched, which the table showed only for a moment. */
export function retell(fact: Fact, table: Seating): string | undefined {
  const line = sentence(table, fact);
  const slots = touched(fact).map((place) => {
    const [seat, slot] = place.split(".").map(Number);
    return t("cuadrado-slot", { ...about(table, seat), number: slot + 1 });
  });
  return line && slots.length ? `${line} (${slots.join(", ")})` : line;
}

export function shownBy(fact: Fact): Glimpse[] {
  return "shown" in fact ? fact.shown : [];
}

function glimpses(shown: Glimpse[], table: Seating): string[] {
  return shown.map(({ seat, slot, card }) =>
    t("told.glimpse", {
      slot: t("cuadrado-slot", { ...about(table, seat), number: slot + 1 }),
      card: cardName(card),
    }),
  );
}

export function tell(fact: Fact, table: Seating): string[] {
  if (fact.kind === "turned-over") return [t("told.over")];
  if (fact.kind === "drew" && fact.card)
    return [t("text-table.drawn", { card: cardName(fact.card) })];
  const line = fact.kind === "dealt" ? t("told.dealt") : sentence(table, fact);
  return [...(line ? [line] : []), ...glimpses(shownBy(fact), table)];
}

export function describe({ view, looks }: Play<Cuadrado>, table: Seating): string[] {
  return [
    ...looks.flatMap(({ fact }) => glimpses(shownBy(fact), table)),
    view.drawn ? t("text-table.drawn", { card: cardName(view.drawn) }) : "",
    view.top ? t("text-table.top", { card: cardName(view.top) }) : "",
    t("cuadrado-stock", { count: view.stock }),
    view.stood === null ? "" : t("cuadrado-told.stood", about(table, view.stood)),
    ...view.squares.map((square, seat) => {
      const places = square.flatMap(({ filled }, slot) => (filled ? String(slot + 1) : []));
      const details = { name: labelOf(table, seat), places: listOf(places) };
      return t(places.length ? "text-table.square" : "text-table.no-square", details);
    }),
  ];
}
