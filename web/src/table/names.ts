import { distinctName, namesakeNumber } from "../lib/namesakes";
import { listOf, t } from "../lib/texts";
import type { TableInfo } from "../wire/replies";
import type { Seating } from "./types";

/** What the table calls a seat. Those who share a name are numbered. */
export function nameOf(table: Seating, seat: number): string {
  const taken = table.seats[seat].person || table.seats[seat].bot;
  return taken ? distinctName(ownNames(table), seat) : ownName(table, seat);
}

/** The number that follows a seat's name, or zero. */
export function numberOf(table: Seating, seat: number): number {
  return namesakeNumber(ownNames(table), seat);
}

function ownNames(table: Seating): string[] {
  return table.seats.map((_, seat) => ownName(table, seat));
}

function ownName(table: Seating, seat: number): string {
  const { person, name, bot, former, outside } = table.seats[seat];
  if (former) return t("former-player");
  if (person) return name || t("player-number", { number: seat + 1 });
  return bot ? (outside ?? t(`bot-name-${seat}`)) : t("empty-seat");
}

/** The same, but the player's own seat is "You". */
export function labelOf(table: Seating, seat: number): string {
  return seat === table.your_seat ? t("you") : nameOf(table, seat);
}

export function namesOf(table: Seating, seats: number[]): string {
  return listOf(seats.map((seat) => nameOf(table, seat)));
}

/** The details for a message that speaks of a seat, which may be the reader's. */
export function about(table: Seating, seat: number): { name: string; who: string } {
  return { name: nameOf(table, seat), who: seat === table.your_seat ? "you" : "other" };
}

export function waitingFor(table: Seating, seats: number[]): string {
  if (seats.length > 2) return t("waiting-for-many", { count: seats.length });
  return seats.length ? t("waiting-for", { names: namesOf(table, seats) }) : "";
}

/** The two sides of a partnership game, the reader's first. */
export function sidesFrom(seat: number | null): number[] {
  return seat !== null && seat % 2 ? [1, 0] : [0, 1];
}

/** "We" and "They" or, for someone who is not playing, the side's own name. */
export function sideName(table: Seating, side: number): string {
  const seat = table.your_seat;
  return t(seat === null ? `${table.game}-side-${side}` : seat % 2 === side ? "we" : "they");
}

/** What to say of a player who is not playing. At a slow table, being away is no news. */
export function absenceOf({ seats, settings }: TableInfo, seat: number): string {
  const { person, present, bot, former, outside_failed } = seats[seat];
  if (outside_failed && !person) return t("outside-bot.covered");
  if (settings.turn_hours) return person && bot ? t("bot-covering") : "";
  return person && !present && !former ? t(bot ? "bot-covering" : "away") : "";
}

export function seatsToGive({ seats }: TableInfo): number[] {
  return seats.flatMap(({ present }, seat) => (present ? [] : [seat]));
}

export function isAloneWithHints({ seats, hints, your_seat }: TableInfo): boolean {
  return hints && your_seat !== null && seats.filter(({ person }) => person).length === 1;
}

export function hasCompany({ seats, spectators }: TableInfo): boolean {
  return seats.filter(({ person }) => person).length + spectators > 1;
}
