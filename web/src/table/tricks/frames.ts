// The frames of a trick-taking game: a full trick rests, and is then gathered.

import type { Frame, Play } from "../types";
import type { PlayedCard } from "./scene";
import type { TrickGame } from "./types";

const REST_MS = 1150;
const REST_MS_PER_EXTRA_CARD = 450;

interface FrameOptions<View> {
  /** The previous view, with the hands and takings as they are now. The server's has moved on. */
  frozen: (before: View) => View;
  /** Whether the deal has ended in something rare, which gets a frame of its own. */
  celebrates?: boolean;
  sound?: Frame["sound"];
}

export function find<Fact extends { kind: string }, Kind extends Fact["kind"]>(
  facts: Fact[],
  kind: Kind,
) {
  return facts.find((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}

export function trickFrames<G extends TrickGame>(
  before: Play<G> | null,
  after: Play<G>,
  facts: G["fact"][],
  options: FrameOptions<G["view"]>,
): Frame<G>[] {
  const has = (kind: string) => facts.find((fact) => fact.kind === kind);
  const played = has("played");
  const fullTrick = has("trick-ended")?.trick;
  // The player's own card made its sound when it was tapped.
  const sound = options.sound ?? (played && played.seat !== after.view.seat ? "card" : undefined);
  if (has("dealt")) return [{ play: after, facts, holdMs: 700, sound: "shuffle" }];

  const paused = { ...(before ?? after), offers: [], waiting: [] };
  const ending: Frame<G>[] = [{ play: after, facts: [], holdMs: 0 }];
  if (options.celebrates) {
    ending.unshift({
      play: { ...paused, view: after.view },
      facts,
      holdMs: 3200,
      sound: "fanfare",
    });
  }
  if (!fullTrick || !before) {
    return options.celebrates ? ending : [{ play: after, facts, holdMs: played ? 220 : 0, sound }];
  }

  const showing = (trick: PlayedCard[]) => ({
    ...paused,
    view: { ...options.frozen(before.view), trick, turn: null },
  });
  const holdMs = REST_MS + REST_MS_PER_EXTRA_CARD * Math.max(0, fullTrick.length - 4);
  const resting = { play: showing(fullTrick), facts, holdMs, sound };
  if (!has("deal-ended"))
    return [
      { ...resting, pausesLesson: true },
      { play: after, facts, holdMs: 350, sound: "sweep" },
    ];
  return [resting, { play: showing([]), facts, holdMs: 600, sound: "sweep" }, ...ending];
}
