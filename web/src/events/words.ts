import { language, listOf, t } from "../lib/texts";
import type { EventInfo, Line } from "../wire/events";

export function personName(event: EventInfo, person: number): string {
  if (event.former.includes(person)) return t("former-player");
  return event.people[person] || t(person === event.director ? "event-director" : "guest");
}

export function slotName(event: EventInfo, slot: number): string {
  const { person, bot } = event.slots[slot];
  if (person === null) return t(bot ? "event-bot" : "empty-seat");
  return slot === event.your_slot && !event.people[person] ? t("you") : personName(event, person);
}

/** Who holds a place, and who else has played boards in it. */
export function holdersName(event: EventInfo, slot: number): string {
  const name = slotName(event, slot);
  const earlier = event.slots[slot].earlier.map((one) =>
    one === null ? t("former-player") : one || t("guest"),
  );
  return earlier.length ? t("event-earlier", { name, earlier: listOf(earlier) }) : name;
}

/** Whether a place is a person's, or has been. */
export function hasHolders({ slots }: EventInfo, slot: number): boolean {
  return slots[slot].person !== null || slots[slot].earlier.length > 0;
}

function botsName(event: EventInfo, pair: number): string {
  const { number, team } = event.pairs[pair];
  return team === null ? t("event-bots", { number }) : t("event-bots.team", { team: "AB"[team] });
}

function slotsOf(event: EventInfo, pair: number): number[] {
  const { slots } = event.pairs[pair];
  return slots[1] === event.your_slot ? [...slots].reverse() : slots;
}

/** A pair as it is now. */
export function pairNames(event: EventInfo, pair: number): string {
  const slots = slotsOf(event, pair);
  if (slots.every((slot) => event.slots[slot].person === null)) return botsName(event, pair);
  return listOf(slots.map((slot) => slotName(event, slot)));
}

/** A pair with everyone who has earned its points. */
export function pairHolders(event: EventInfo, pair: number): string {
  const slots = slotsOf(event, pair);
  if (!slots.some((slot) => hasHolders(event, slot))) return botsName(event, pair);
  return listOf(slots.map((slot) => holdersName(event, slot)));
}

/** Who played one side of a board or, until it is played, who is to. */
export function lineNames(event: EventInfo, line: Line, side: number): string {
  const pair = line.pairs[side];
  if (!line.names.length) return pairNames(event, pair);
  const seats = [side, side + 2];
  if (seats.every((seat) => line.names[seat] === null)) return botsName(event, pair);
  const names = seats.map((seat, place) => {
    if (line.former.includes(seat)) return t("former-player");
    const slot = event.pairs[pair].slots[place];
    const nameless = event.slots[slot].earlier.length ? t("guest") : slotName(event, slot);
    return line.names[seat] === null ? t("event-bot") : line.names[seat] || nameless;
  });
  return listOf(names);
}

export function teamName(team: number): string {
  return t("event-team", { team: "AB"[team] });
}

export function ownPair(event: EventInfo): number {
  return event.pairs.findIndex(({ slots }) => slots.includes(event.your_slot ?? -1));
}

export function ownTeam(event: EventInfo): number | null {
  return event.pairs[ownPair(event)]?.team ?? null;
}

/** One side's share of a board. The two are rounded so that they keep their total. */
export function percentLabel([first, second]: [number, number], side: number): string {
  const tenths = Math.round(10 * first);
  const share = (side ? Math.round(10 * (first + second)) - tenths : tenths) / 10;
  return `${decimal(share, Number.isInteger(share) ? 0 : 1)}%`;
}

export function decimal(value: number, digits = 2): string {
  return value.toLocaleString(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** The table at which one board was played. Tables count from 1 in links. */
export function tableId(event: EventInfo, table: number, board: number): string {
  return `${event.id}.${table + 1}-${board}`;
}
