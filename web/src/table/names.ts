import { listOf, t } from "../lib/texts";
import type { TableInfo } from "../wire/replies";

/** What the table calls a seat. */
export function nameOf(table: TableInfo, seat: number): string {
  const { person, name, bot } = table.seats[seat];
  if (person) return name || t("player-number", { number: seat + 1 });
  return bot ? t(`bot-name-${seat}`) : t("empty-seat");
}

/** The same, but the player's own seat is "You". */
export function labelOf(table: TableInfo, seat: number): string {
  return seat === table.your_seat ? t("you") : nameOf(table, seat);
}

export function namesOf(table: TableInfo, seats: number[]): string {
  return listOf(seats.map((seat) => nameOf(table, seat)));
}

/** The details for a message that speaks of a seat, which may be the reader's. */
export function about(table: TableInfo, seat: number): { name: string; who: string } {
  return { name: nameOf(table, seat), who: seat === table.your_seat ? "you" : "other" };
}

export function waitingFor(table: TableInfo, seats: number[]): string {
  if (seats.length > 2) return t("waiting-for-many", { count: seats.length });
  return seats.length ? t("waiting-for", { names: namesOf(table, seats) }) : "";
}
