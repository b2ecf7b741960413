import { figure, language, listOf, t } from "../lib/texts";
import type { EventInfo } from "../wire/events";

export function personName(event: EventInfo, person: number): string {
  return event.people[person] || t(person === event.director ? "event-director" : "guest");
}

export function slotName(event: EventInfo, slot: number): string {
  const { person, bot } = event.slots[slot];
  if (person === null) return t(bot ? "event-bot" : "empty-seat");
  return slot === event.your_slot && !event.people[person] ? t("you") : personName(event, person);
}

export function pairNames(event: EventInfo, pair: number): string {
  const { slots, number, team } = event.pairs[pair];
  if (slots.some((slot) => event.slots[slot].person !== null)) {
    const ordered = slots[1] === event.your_slot ? [...slots].reverse() : slots;
    return listOf(ordered.map((slot) => slotName(event, slot)));
  }
  return team === null ? t("event-bots", { number }) : t("event-bots.team", { team: "AB"[team] });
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

/** A board's IMPs, as one team counts them. */
export function impsFor(team: number, imps: number): string {
  return figure(team ? -imps : imps, true);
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
