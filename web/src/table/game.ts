// What the shared table needs from each game's folder.
import type { Component } from "svelte";
import type { Sound } from "../lib/sounds";
import type { PlayInfo, Settings } from "../wire/replies";
import type { Session } from "./session.svelte";

export type Play<View> = Omit<PlayInfo, "view"> & { view: View };

/** One picture of the table. `facts` say how it came about, so that cards know where to fly. */
export interface Frame<View = unknown, Fact = unknown> {
  play: Play<View>;
  facts: Fact[];
  /** How long it stays, at normal speed, before the next one may replace it. */
  holdMs: number;
  sound?: Sound;
}

export interface BoardProps {
  session: Session;
  width: number;
  height: number;
}

export interface GameModule {
  picture: (string | null)[];
  /** The table settings that matter in this game, beyond the bots' level and speed. */
  settings: Exclude<keyof Settings, "speed" | "level">[];
  Board: Component<BoardProps>;
  Scores: Component<{ session: Session }>;
  /** The rules as set, a paragraph each. */
  rules(options: Record<string, unknown>): string[];
  /** The pictures that lead from the previous state to a new one. */
  frames(before: PlayInfo | null, after: PlayInfo, facts: unknown[]): Frame[];
}
