// What the shared table needs from each game's folder.
import type { Component } from "svelte";
import type { Sound } from "../lib/sounds";
import type { PlayInfo, SeatInfo, Settings } from "../wire/replies";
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

/** Who is playing: at a table, or on a score pad. */
export interface Seating {
  game: string;
  your_seat: number | null;
  seats: Pick<SeatInfo, "name" | "person" | "bot">[];
}

export interface ScoresProps {
  table: Seating;
  view: unknown;
}

export interface PadEntryProps extends ScoresProps {
  deal: unknown;
}

export interface GameModule {
  picture: (string | null)[];
  /** The table settings that matter in this game, beyond the bots' level and speed. */
  settings: Exclude<keyof Settings, "speed" | "level" | "turn_seconds">[];
  /** The files that its finished deals can be saved as, besides the record. */
  files?: string[];
  /** Whether it has tricks for the counting aid to count. */
  counted?: boolean;
  Board: Component<BoardProps>;
  Scores: Component<ScoresProps>;
  /** The score pad's form for one deal, what it starts from, and the rules that suit a pad. */
  PadEntry: Component<PadEntryProps>;
  blankDeal(seats: number): unknown;
  padOptions?: Record<string, unknown>;
  /** The rules as set, a paragraph each. */
  rules(options: Record<string, unknown>): string[];
  /** One fact in sentences, and the whole table in lines, for a screen reader. */
  tell(fact: unknown, table: Seating): string[];
  describe(play: PlayInfo, table: Seating): string[];
  /** The pictures that lead from the previous state to a new one. */
  frames(before: PlayInfo | null, after: PlayInfo, facts: unknown[]): Frame[];
}
