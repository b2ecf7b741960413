// A move names one of the player's own slots by its number, and anyone's slot as `seat.slot`.
import type { Reader } from "../../access/reader";
import { t } from "../../lib/texts";
import type { Action, Verb } from "../../table/game";
import { about, nameOf } from "../../table/names";
import type { Seating } from "../../table/types";

// More than a square ever holds.
const SLOTS = [...Array(30).keys()];

/** A slot as its button is labelled: "Ben's card 2". */
function readLabel(line: Reader, table: Seating, seat: number): number | undefined {
  const owner = about(table, seat);
  return line.take(SLOTS, (slot) => [t("cuadrado-slot", { ...owner, number: slot + 1 })]);
}

/** Players count their cards from 1, and the notation from 0. */
function readNumber(line: Reader): number | undefined {
  const number = line.number();
  return number ? number - 1 : undefined;
}

function readSlot(line: Reader, table: Seating): number | undefined {
  return readLabel(line, table, table.your_seat ?? 0) ?? readNumber(line);
}

function readPlace(line: Reader, table: Seating): string | undefined {
  for (const seat of table.seats.keys()) {
    const slot = readLabel(line, table, seat);
    if (slot !== undefined) return `${seat}.${slot}`;
  }
  const named = line.take([...table.seats.keys()], (seat) => [nameOf(table, seat)]);
  const slot = readNumber(line);
  return slot === undefined ? undefined : `${named ?? table.your_seat ?? 0}.${slot}`;
}

function placeDetails(place: string, table: Seating) {
  const [owner, slot] = place.split(".").map(Number);
  return { place: slot + 1, ...about(table, owner) };
}

function targets(words: string[], seat: number | null): string[] {
  return words.map((word) => (word.includes(".") ? word : `${seat}.${word}`));
}

const onOwnSlot: Verb = {
  read: (line, table) => [readSlot(line, table)],
  details: ([slot]) => ({ slot: Number(slot) + 1 }),
  targets,
};

export const verbs: Record<string, Verb> = {
  ready: {},
  draw: {},
  stand: {},
  discard: {},
  skip: {},
  keep: onOwnSlot,
  peek: onOwnSlot,
  give: onOwnSlot,
  swap: {
    read: (line, table) => [readSlot(line, table), readPlace(line, table)],
    details: ([slot, place], table) => ({ slot: Number(slot) + 1, ...placeDetails(place, table) }),
    targets,
  },
  snap: {
    read: (line, table) => [readPlace(line, table)],
    details: ([place], table) => placeDetails(place, table),
    targets,
  },
};

export const actions: Record<string, Action> = {
  decline: ({ play, isUndecided }) =>
    play.race && isUndecided ? { type: "decline", race: play.race.name } : undefined,
  // The opening look is put away by being ready.
  seen: ({ offers, play: { looks } }) => {
    if (offers.some(({ verb }) => verb === "ready")) return "ready";
    return looks[0] && { type: "dismiss", look: looks[0].id };
  },
};
