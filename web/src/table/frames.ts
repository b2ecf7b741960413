import { gameModule } from "../games";
import type { Frame, GameTypes, Play } from "./types";

/** The frames that lead from one state of a game to the next. */
export function framesBetween<G extends GameTypes>(
  game: string,
  before: Play<G> | null,
  after: Play<G>,
  facts: G["fact"][],
): Frame<G>[] {
  return gameModule<G>(game).frames?.(before, after, facts) ?? [{ play: after, facts, holdMs: 0 }];
}
