// What a game's folder gives the shared code, which knows no game's name, verbs or view.
import type { Component } from "svelte";
import type { Reader } from "../access/reader";
import type { Figure } from "../learn/figures";
import type { Options } from "../lib/options";
import type { Download } from "../ui/Downloads.svelte";
import type { IconName } from "../ui/Icon.svelte";
import type { Count, Settings } from "../wire/replies";
import type { ClientMessage } from "../wire/requests";
import type { Diagram, Holding } from "../wire/review";
import type { Session } from "./session.svelte";
import type { Frame, GameTypes, Play, Seating } from "./types";

export interface BoardProps<G extends GameTypes> {
  session: Session<G>;
  width: number;
  height: number;
}

export interface ScoresProps<G extends GameTypes> {
  table: Seating;
  view: G["view"];
}

export interface PadEntryProps<G extends GameTypes> extends ScoresProps<G> {
  deal: G["padDeal"];
}

export interface AgreementsProps {
  /** Every option's value. */
  values: Options;
  onchange(changes: Options): void;
}

/** The options that bind only the bots, and say how partners understand each other. */
export interface AgreementsModule {
  has(option: string): boolean;
  /** Their part of the house rules' form, and of the rules at a table. */
  Form: Component<AgreementsProps>;
  Summary: Component<{ values: Options }>;
}

/** How one kind of move is typed, worded and pointed at. `words` follow the verb in its notation. */
export interface Verb {
  /** Reads those words from a typed line. One that is `undefined` could not be read. */
  read?(line: Reader, table: Seating): (string | number | undefined)[];
  /** Whether the player may leave the verb out when typing the move. */
  implied?: boolean;
  /** The variables of the message `move.<verb>`. */
  details?(words: string[], table: Seating): Record<string, string | number>;
  /** What the move points at on the table: cards, or slots as `seat.slot`. */
  targets?(words: string[], seat: number | null): string[];
}

/** What a button that is not a verb's would send: a message or a move. Nothing, if it is not there. */
export type Action<G extends GameTypes = GameTypes> = {
  act(session: Session<G>): ClientMessage | string | undefined;
}["act"];

export interface PadModule<G extends GameTypes> {
  /** The form for one deal, which starts from `blankDeal`. */
  Entry: Component<PadEntryProps<G>, object, "deal">;
  blankDeal(seats: number): G["padDeal"];
  /** A deal's figures in words. Any two deals have the same labels, with "" for what one lacks. */
  lines(deal: G["padDeal"], table: Seating): { label: string; value: string }[];
  /** The rules that a new pad starts with, where the standard ones do not suit it. */
  options?: Partial<G["view"]["rules"]>;
}

export interface CoachModule<G extends GameTypes = GameTypes> {
  /** Whether the game has tricks for the counting aid to count. */
  countingAid?: boolean;
  countWarning?(count: Count, table: Seating): { icon: IconName; text: string } | undefined;
  /** What a review draws in the middle of the table, besides the piles. */
  ReviewCentre?: Component<{ diagram: Diagram }>;
  /** Whether a review strikes through the cards in front of a seat. */
  isStruckOut?(holding: Holding): boolean;
  /** A line under a puzzle, for what the seat knows that neither the table nor the tricks show. */
  recap?(view: G["view"], table: Seating): string | undefined;
  /** A fact as a line of a puzzle's history, in a game that has no tricks to show. */
  retell?(fact: G["fact"], table: Seating): string | undefined;
}

export interface GameModule<G extends GameTypes = GameTypes> {
  /** The cards on the game's tile in the lobby. Null is face down. */
  picture: (string | null)[];
  Board: Component<BoardProps<G>>;
  Scores: Component<ScoresProps<G>>;
  /** The rules as set, a paragraph each. */
  rules(options: G["view"]["rules"]): string[];
  /** One fact in sentences, and the whole table in lines, for a screen reader. */
  tell(fact: G["fact"], table: Seating): string[];
  describe(play: Play<G>, table: Seating): string[];

  /** Every kind of move, so that one typed out of turn is understood. A bare verb has `{}`. */
  verbs?: Record<string, Verb>;
  /** The other buttons that can be typed, by their names in the message `typed-action`. */
  actions?: Record<string, Action<G>>;
  /** The frames that lead from the previous state to a new one. By default, only the new one. */
  frames?(before: Play<G> | null, after: Play<G>, facts: G["fact"][]): Frame<G>[];
  /** The table settings that matter in this game, beyond the bots' level and speed. */
  settings?: Exclude<
    keyof Settings,
    "speed" | "level" | "outside" | "turn_seconds" | "turn_hours" | "hints" | "theme"
  >[];
  /** Whether cards are played from a hand, so that the two-taps preference applies. */
  playsFromHand?: boolean;
  /** The files that its finished deals can be saved as, besides the record. */
  downloads?: Download[];
  /** The card pictures on its page of rules. */
  figures?(options: G["view"]["rules"]): Figure[];
  /** Ends a deal at a tournament's table, in place of the score sheet. `id` is the tournament's. */
  TournamentSheet?: Component<{ session: Session<G>; id: string }>;
  agreements?: AgreementsModule;
  /** Without it, the game has no score pad. */
  pad?: PadModule<G>;
  /** Without it, the game has no hints and no reviews. */
  coach?: CoachModule<G>;
}
