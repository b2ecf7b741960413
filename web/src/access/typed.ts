// Reads a move in the player's own words. Whether it is legal is for the offers to say.

import { gameModule } from "../games";
import { t } from "../lib/texts";
import { nameOf } from "../table/names";
import type { Seating } from "../table/types";
import { Reader } from "./reader";

/** The move's notation, if the line reads as a move with one of `verbs`. */
export function readMove(text: string, verbs: string[], table: Seating): string | undefined {
  for (const verb of verbs) {
    const { read, implied } = gameModule(table.game).verbs?.[verb] ?? {};
    const line = new Reader(text);
    if (!line.word("verb", [verb]) && !implied) continue;
    const found = read?.(line, table) ?? [];
    if (!line.rest && !found.includes(undefined)) return [verb, ...found].join(" ");
  }
  return undefined;
}

export function examples(verbs: string[], table: Seating): string {
  const name = nameOf(table, table.your_seat ? 0 : 1);
  return verbs.map((verb) => t(`typed-example.${verb}`, { name })).join("; ");
}
