// Generated from the Python models by `make types`. Do not edit.

export type EventsWire = EventNews | EventChanges;

/**
 * What a tournament's socket sends on joining.
 */
export interface EventNews {
  event: EventInfo;
  type: "event";
}
export interface EventInfo {
  id: string;
  code: string | null;
  version: number;
  format: "teams" | "fixed" | "mitchell" | "howell";
  title: string;
  phase: "gathering" | "playing" | "over";
  level: "beginner" | "club" | "expert";
  outside: string | null;
  boards: number;
  rounds: number;
  people: string[];
  your_name: string;
  director: number;
  former: number[];
  waiting: number[];
  slots: SlotInfo[];
  absent: number[];
  paused: boolean;
  pairs: PairInfo[];
  you_direct: boolean;
  you_wait: boolean;
  your_slot: number | null;
  next: NextBoard | null;
  travellers: Traveller[];
  rankings: Ranking[];
  teams: TeamScore | null;
}
export interface SlotInfo {
  person: number | null;
  bot: ("beginner" | "club" | "expert") | null;
  earlier: (string | null)[];
  kept: boolean;
  outside: string | null;
}
export interface PairInfo {
  number: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  slots: [number, number];
  team: number | null;
  card: ConventionCard;
}
/**
 * A switch that is left out is as the system sets it.
 */
export interface ConventionCard {
  system: "sayc" | "two-over-one" | "five-card-major";
  notrump: "12-14" | "14-16" | "15-17" | "16-18";
  transfers: boolean;
  weak_twos: boolean;
  keycard: boolean;
  splinters: boolean;
  inverted_minors: boolean;
  drury: boolean;
  checkback: boolean;
  lebensohl: boolean;
  bergen: boolean;
  support_doubles: boolean;
  minor_transfers: boolean;
  smolen: boolean;
  two_way_checkback: boolean;
  notrump_defence: "natural" | "landy" | "multi-landy" | "cappelletti";
}
export interface NextBoard {
  table_id: string;
  round: number;
  table: number;
  board: number;
  seat: number;
  opponents: number;
  ready: boolean;
}
export interface Traveller {
  board: number;
  round: number;
  cards_open: boolean;
  lines: Line[];
  imps: number | null;
  swings: [number, number] | null;
}
export interface Line {
  table: number;
  pairs: number[];
  done: boolean;
  score: Score | null;
  names: (string | null)[];
  former: number[];
}
export interface Score {
  result: Result | null;
  score_ns: number | null;
  awarded: number[] | null;
  ruled: boolean;
  played: boolean;
  points: [number, number] | null;
  percent: [number, number] | null;
}
/**
 * A deal, as much as its score depends on. With no contract it was passed out.
 */
export interface Result {
  contract: Contract | null;
  tricks: number;
  honours: Honours | null;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
export interface Honours {
  side: number;
  points: number;
}
export interface Ranking {
  side: number | null;
  places: Place[];
}
export interface Place {
  rank: number;
  pair: string;
  boards: number;
  points: number;
  percent: number;
}
export interface TeamScore {
  boards: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  imps: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  victory_points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  margins: [number, number];
}
export interface EventChanges {
  values: {
    [k: string]: unknown;
  };
  items: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  type: "event-changes";
}
