// Moves in the player's words. The page never shows their notation.
import { gameModule } from "../games";
import { t } from "../lib/texts";
import type { Seating } from "./types";

export function moveLabel(move: string, table: Seating): string {
  const [verb, ...words] = move.split(" ");
  return t(`move.${verb}`, gameModule(table.game).verbs?.[verb]?.details?.(words, table));
}

/** What a seat's move points at on the table: cards, or slots as `seat.slot`. */
export function targetsOf(
  move: string | null | undefined,
  game: string,
  seat: number | null,
): string[] {
  if (!move) return [];
  const [verb, ...words] = move.split(" ");
  return gameModule(game).verbs?.[verb]?.targets?.(words, seat) ?? [];
}
