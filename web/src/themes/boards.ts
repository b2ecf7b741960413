// Prepared boards: their hands as typed, and what is wrong with them.
import { cardLabel } from "../lib/cards";
import type { Options } from "../lib/options";
import { t } from "../lib/texts";
import type { FileBoard } from "../wire/files";
import type { PreparedBoard } from "../wire/prepared";

/** A set of boards, as the room and the handout take it. `options` has the convention cards. */
export interface BoardSet {
  title: string;
  boards: PreparedBoard[];
  options: Options;
}

export const SUITS = [..."SHDC"];
export const SEATS = [0, 1, 2, 3];
export const VULNERABLE = ["None", "NS", "EW", "All"] as const;
export const NOTE_LENGTH = 4000;

const RANKS = "AKQJT98765432";
const PACK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** The cards that no other seat holds. */
export function restFor(hands: string[][], seat: number): string[] {
  const held = hands.filter((_, other) => other !== seat).flat();
  return PACK.filter((card) => !held.includes(card));
}

/** The hands in order, with one that is left empty implied by the other three. */
export function completed(hands: string[][]): string[][] {
  return hands.map((hand, seat) => {
    const rest = restFor(hands, seat);
    if (!hand.length && rest.length === 13) return rest;
    return [...hand].sort((one, other) => PACK.indexOf(one) - PACK.indexOf(other));
  });
}

export function holdingText(hand: string[], suit: string): string {
  return hand.flatMap((card) => (card[1] === suit ? card[0].replace("T", "10") : [])).join(" ");
}

/** From `AK1073`, `a k t 7 3` or a dash for a void. `stray` is whatever is not a rank. */
export function readHolding(text: string, suit: string): { cards: string[]; stray: string } {
  const plain = text.normalize("NFKC").toUpperCase();
  const typed = [...plain.replaceAll("10", "T").replace(/[\s,.\-–—]/g, "")];
  return {
    cards: typed.filter((rank) => RANKS.includes(rank)).map((rank) => rank + suit),
    stray: typed.filter((rank) => !RANKS.includes(rank)).join(""),
  };
}

export function pointsOf(hand: string[]): number {
  return hand.reduce((sum, card) => sum + "JQKA".indexOf(card[0]) + 1, 0);
}

/** What keeps a board from being played, in words. The room checks it again. */
export function faultsOf(board: PreparedBoard): string[] {
  const hands = completed(board.hands);
  const holders = (card: string) =>
    SEATS.flatMap((seat) => hands[seat].filter((one) => one === card).map(() => seat));
  const twice = PACK.flatMap((card) => {
    const [seat, other] = holders(card);
    if (other === undefined) return [];
    return t(`prepared-fault.${seat === other ? "repeated" : "twice"}`, { card, seat, other });
  });
  const missing = PACK.filter((card) => !holders(card).length);
  const cards = missing.map(cardLabel).join(" ");
  const wrongSize = SEATS.filter((seat) => hands[seat].length && hands[seat].length !== 13);
  return [
    ...twice,
    ...(missing.length > 13 ? [t("prepared-fault.undealt", { count: missing.length })] : []),
    ...(missing.length && missing.length <= 13 ? [t("prepared-fault.missing", { cards })] : []),
    ...wrongSize.map((seat) => t("prepared-fault.size", { seat, count: hands[seat].length })),
    ...(isPassedOut(board.calls) ? [t("prepared-fault.passed-out")] : []),
    ...([...board.note].length > NOTE_LENGTH
      ? [t("prepared-fault.note", { most: NOTE_LENGTH })]
      : []),
  ];
}

export function isPassedOut(calls: string[]): boolean {
  return calls.join("") === "PPPP";
}

export function sidesOf(vulnerable: PreparedBoard["vulnerable"]): boolean[] {
  return ["NS", "EW"].map((side) => vulnerable === side || vulnerable === "All");
}

export function fromFile(board: FileBoard): PreparedBoard {
  return {
    number: board.number ?? 1,
    dealer: board.dealer ?? 0,
    vulnerable: board.vulnerable ?? "None",
    hands: board.hands,
    note: board.commentary.map(({ text }) => text).join("\n"),
    calls: isPassedOut(board.calls) ? [] : board.calls,
    contract: board.calls.length ? null : board.ending.contract,
  };
}
