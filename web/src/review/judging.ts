import { api } from "../lib/api";
import type { Judged, SeatDeal } from "../wire/review";

export function pathOf({ table, deal, seat }: SeatDeal): string {
  return `tables/${table}/reviews/${deal}/${seat}`;
}

/** The room judges one decision for each request, so it stops when nobody is listening. */
export async function* judging(studied: SeatDeal): AsyncGenerator<Judged> {
  let judged: Judged;
  do {
    judged = await api<Judged>(`${pathOf(studied)}/judge`, {});
    yield judged;
  } while (judged.verdicts.length < judged.decisions.length);
}
