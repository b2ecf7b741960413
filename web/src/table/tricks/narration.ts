// What the trick-taking games say alike, in words for a screen reader.

import { sortHand } from "../../lib/cards";
import { cardName, listOf, t } from "../../lib/texts";
import { about, labelOf } from "../names";
import type { Seating } from "../types";
import type { PlayedCard } from "./scene";

type SharedFact =
  | { kind: "dealt"; cards: string[] }
  | { kind: "played"; seat: number; card: string }
  | { kind: "trick-ended"; winner: number }
  | { kind: "deal-ended" };

export function cardsInWords(cards: string[]): string {
  return listOf(sortHand(cards).map(cardName));
}

function handInWords(cards: string[]): string[] {
  return cards.length ? [t("text-table.hand", { cards: cardsInWords(cards) })] : [];
}

export function tellTrick(fact: SharedFact, table: Seating): string[] {
  switch (fact.kind) {
    case "dealt":
      return [t("told.dealt"), ...handInWords(fact.cards)];
    case "played":
      return [t("told.played", { ...about(table, fact.seat), card: cardName(fact.card) })];
    case "trick-ended":
      return [`${t("takes-trick", about(table, fact.winner))}.`];
    case "deal-ended":
      return [t("told.over")];
  }
}

export function describeTrick(view: { hand: string[]; trick: PlayedCard[] }, table: Seating) {
  const cards = view.trick.map(({ seat, card }) => `${cardName(card)} (${labelOf(table, seat)})`);
  const trick = t(cards.length ? "text-table.trick" : "text-table.no-trick", {
    cards: listOf(cards),
  });
  return [trick, ...handInWords(view.hand)];
}
