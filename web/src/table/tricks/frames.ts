// The pictures of a trick-taking game: a full trick rests, and is then gathered.
import type { Frame, Play } from "../game";
import type { PlayedCard } from "./scene";

interface Telling<View> {
  /** The previous view, with the hands and takings as they are now. The server's has moved on. */
  frozen: (before: View) => View;
  /** Whether the deal has ended in something that deserves a moment of its own. */
  moment?: boolean;
  sound?: Frame["sound"];
}

export function find<Fact extends { kind: string }, Kind extends Fact["kind"]>(
  facts: Fact[],
  kind: Kind,
) {
  return facts.find((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}

export function trickFrames<View extends { seat: number | null }, Fact extends { kind: string }>(
  before: Play<View> | null,
  after: Play<View>,
  facts: Fact[],
  telling: Telling<View>,
): Frame<View, Fact>[] {
  const has = (kind: string) => facts.find((fact) => fact.kind === kind);
  const played = has("played") as PlayedCard | undefined;
  const ended = has("trick-ended") as { trick: PlayedCard[] } | undefined;
  // The player's own card made its sound when it was tapped.
  const sound = telling.sound ?? (played && played.seat !== after.view.seat ? "card" : undefined);
  if (has("dealt")) return [{ play: after, facts, holdMs: 700, sound: "shuffle" }];

  const paused = { ...(before ?? after), offers: [], waiting: [] };
  const ending: Frame<View, Fact>[] = [{ play: after, facts: [], holdMs: 0 }];
  if (telling.moment) {
    ending.unshift({
      play: { ...paused, view: after.view },
      facts,
      holdMs: 3200,
      sound: "fanfare",
    });
  }
  if (!ended || !before) {
    return telling.moment ? ending : [{ play: after, facts, holdMs: played ? 220 : 0, sound }];
  }

  const showing = (trick: PlayedCard[]) => ({
    ...paused,
    view: { ...telling.frozen(before.view), trick, turn: null },
  });
  const resting = { play: showing(ended.trick), facts, holdMs: 1150, sound };
  if (!has("deal-ended")) return [resting, { play: after, facts, holdMs: 350, sound: "sweep" }];
  return [resting, { play: showing([]), facts, holdMs: 600, sound: "sweep" }, ...ending];
}
