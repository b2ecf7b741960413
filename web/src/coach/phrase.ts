import { t } from "../lib/texts";
import { nameOf } from "../table/names";
import type { Seating } from "../table/types";

interface Phrase {
  code: string;
  details: Record<string, string | number>;
  seats: Record<string, number>;
  more?: Phrase[];
}

/** A sentence of the coach's, with the players' names in it. */
export function phrase({ code, details, seats, more = [] }: Phrase, table: Seating): string {
  const names = Object.entries(seats).map(([name, seat]) => [name, nameOf(table, seat)]);
  const first = t(code, { ...details, ...Object.fromEntries(names) });
  return [first, ...more.map((next) => phrase(next, table))].join(" ");
}
