import { cardLabel } from "../../lib/cards";
import type { Verb } from "../game";

/** A move that names `count` cards of the hand. */
export function cardsVerb(count: number): Verb {
  return {
    implied: true,
    read: (line) => Array.from({ length: count }, () => line.card()),
    details: (cards) => ({ cards: cards.map(cardLabel).join(" ") }),
    targets: (cards) => cards,
  };
}

export const TRICK_VERBS = { play: cardsVerb(1) };
