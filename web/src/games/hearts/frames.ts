import type { Frame, Play } from "../../table/game";
import { find, trickFrames } from "../../table/tricks/frames";
import type { Fact, HeartsView } from "../../wire/hearts";

export type HeartsFrame = Frame<HeartsView, Fact>;

export function frames(
  before: Play<HeartsView> | null,
  after: Play<HeartsView>,
  facts: Fact[],
): HeartsFrame[] {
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
      cancelled: ended?.cancelled ?? [],
    }),
    moment: typeof find(facts, "deal-ended")?.score.moon === "number",
    sound: omen ? "omen" : undefined,
  });
}
