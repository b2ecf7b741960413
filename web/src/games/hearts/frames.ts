import { find, trickFrames } from "../../table/tricks/frames";
import type { Frame, Play } from "../../table/types";
import type { Fact } from "../../wire/hearts";
import type { Hearts } from "./types";

export function frames(
  before: Play<Hearts> | null,
  after: Play<Hearts>,
  facts: Fact[],
): Frame<Hearts>[] {
  if (find(facts, "received")) return [{ play: after, facts, holdMs: 900, sound: "sweep" }];
  const omen = find(facts, "hearts-broken") || find(facts, "played")?.card === "QS";
  const ended = find(facts, "trick-ended");
  return trickFrames(before, after, facts, {
    frozen: (view) => ({
      ...view,
      hand: after.view.hand,
      seats: view.seats.map((seat, n) => ({
        ...seat,
        cards: after.view.seats[n].cards,
        points: seat.points + (n === ended?.winner ? ended.points : 0),
      })),
      kitty_taker: after.view.kitty_taker ?? view.kitty_taker,
      kitty_points: after.view.kitty_points || view.kitty_points,
      cancelled: ended?.cancelled ?? [],
    }),
    celebrates: typeof find(facts, "deal-ended")?.score.moon === "number",
    sound: omen ? "omen" : undefined,
  });
}
