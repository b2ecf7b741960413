// A move names one of the player's own slots by its number, and anyone's slot as `seat.slot`.
import type { Reader } from "../../access/reader";
import type { Verb } from "../../table/game";
import { about, nameOf } from "../../table/names";
import type { Seating } from "../../table/types";

/** Players count their cards from 1, and the notation from 0. */
function readSlot(line: Reader): number | undefined {
  const number = line.number();
  return number ? number - 1 : undefined;
}

function readPlace(line: Reader, table: Seating): string | undefined {
  const named = line.take([...table.seats.keys()], (seat) => [nameOf(table, seat)]);
  const slot = readSlot(line);
  return slot === undefined ? undefined : `${named ?? table.your_seat}.${slot}`;
}

function placeDetails(place: string, table: Seating) {
  const [owner, slot] = place.split(".").map(Number);
  return { place: slot + 1, ...about(table, owner) };
}

function targets(words: string[], seat: number | null): string[] {
  return words.map((word) => (word.includes(".") ? word : `${seat}.${word}`));
}

const onOwnSlot: Verb = {
  read: (line) => [readSlot(line)],
  details: ([slot]) => ({ slot: Number(slot) + 1 }),
  targets,
};

export const verbs: Record<string, Verb> = {
  keep: onOwnSlot,
  peek: onOwnSlot,
  give: onOwnSlot,
  swap: {
    read: (line, table) => [readSlot(line), readPlace(line, table)],
    details: ([slot, place], table) => ({ slot: Number(slot) + 1, ...placeDetails(place, table) }),
    targets,
  },
  snap: {
    read: (line, table) => [readPlace(line, table)],
    details: ([place], table) => placeDetails(place, table),
    targets,
  },
};
