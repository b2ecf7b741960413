// Moves in the player's words. The page never shows their notation.
import { callName } from "../games/bridge/words";
import { cardLabel } from "../lib/cards";
import { t } from "../lib/texts";
import type { Seating } from "./game";
import { about } from "./names";

export function moveLabel(move: string, table: Seating): string {
  const [verb, ...words] = move.split(" ");
  const [first = "", last = ""] = [words[0], words[words.length - 1]];
  const [owner, place] = last.includes(".") ? last.split(".").map(Number) : [0, 0];
  return t(`move.${verb}`, {
    cards: verb === "play" || verb === "pass" ? words.map(cardLabel).join(" ") : "",
    call: verb === "call" ? callName(first) : "",
    number: Number(first),
    slot: Number(first) + 1,
    place: place + 1,
    ...about(table, owner),
  });
}

/** What a move points at on the table: its cards, and its slots as `seat.slot`. */
export function targetsOf(move: string | undefined, seat: number | null): string[] {
  const [verb, ...words] = move?.split(" ") ?? [];
  if (verb === "play" || verb === "pass") return words;
  if (!["keep", "peek", "swap", "snap", "give"].includes(verb)) return [];
  return words.map((word) => (word.includes(".") ? word : `${seat}.${word}`));
}
