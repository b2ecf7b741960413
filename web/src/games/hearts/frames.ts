import type { Frame, Play } from "../../table/game";
import type { Fact, HeartsView } from "../../wire/hearts";

export type HeartsFrame = Frame<HeartsView, Fact>;

export function find<Kind extends Fact["kind"]>(facts: Fact[], kind: Kind) {
  return facts.find((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}

export function frames(
  before: Play<HeartsView> | null,
  after: Play<HeartsView>,
  facts: Fact[],
): HeartsFrame[] {
  const ended = find(facts, "trick-ended");
  const played = find(facts, "played");
  const omen = find(facts, "hearts-broken") || played?.card === "QS";
  const heard = played?.seat === after.view.seat ? undefined : "card";
  const sound = omen ? "omen" : heard;
  if (!ended || !before) {
    if (find(facts, "dealt")) return [{ play: after, facts, holdMs: 700, sound: "shuffle" }];
    if (find(facts, "received")) return [{ play: after, facts, holdMs: 900, sound: "sweep" }];
    return [{ play: after, facts, holdMs: played ? 220 : 0, sound: played && sound }];
  }

  // The server's view has already moved on, so the full trick is drawn on the one before.
  const seats = before.view.seats.map((seat, n) => ({ ...seat, cards: after.view.seats[n].cards }));
  const view = { ...before.view, seats, hand: after.view.hand, turn: null };
  const paused = { ...before, offers: [], waiting: [] };
  const full = { ...view, trick: ended.trick, cancelled: ended.cancelled };
  const resting: HeartsFrame = { play: { ...paused, view: full }, facts, holdMs: 1150, sound };
  const gathered = { facts, holdMs: 350, sound: "sweep" } as const;
  const score = find(facts, "deal-ended")?.score;
  if (!score) return [resting, { ...gathered, play: after }];

  const cleared = { ...paused, view: { ...view, trick: [] } };
  const moon: HeartsFrame = {
    play: { ...paused, view: after.view },
    facts,
    holdMs: 3200,
    sound: "fanfare",
  };
  return [
    resting,
    { ...gathered, play: cleared, holdMs: 600 },
    ...(score.moon === null ? [] : [moon]),
    { play: after, facts: [], holdMs: 0 },
  ];
}
