import type { HeartsView } from "../../wire/hearts";

/** A seat's points in this deal as far as the viewer knows them: their own include the kitty. */
export function pointsOf(view: HeartsView, seat: number): number {
  return view.seats[seat].points + (seat === view.kitty_taker ? view.kitty_points : 0);
}
