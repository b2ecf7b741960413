// The variation selector keeps phones from drawing a suit as an emoji.
export const SYMBOLS: Record<string, string> = {
  S: "♠\uFE0E",
  H: "♥\uFE0E",
  D: "♦\uFE0E",
  C: "♣\uFE0E",
};

const RANKS = "23456789TJQKA";

export function cardLabel(card: string): string {
  return card === "JK" ? "★" : card[0].replace("T", "10") + SYMBOLS[card[1]];
}

/** Low to high within a suit, and the suits in alternating colours as far as they can be. */
export function sortHand(hand: string[]): string[] {
  const holds = (suit: string) => hand.some((card) => card[1] === suit);
  const black = [..."CS"].filter(holds);
  const red = [..."DH"].filter(holds);
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  const suits = outer.flatMap((suit, place) => [suit, inner[place]]);
  const order = (card: string) => suits.indexOf(card[1]) * 13 + RANKS.indexOf(card[0]);
  return [...hand].sort((one, other) => order(one) - order(other));
}
