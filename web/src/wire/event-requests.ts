// Generated from the Python models by `make types`. Do not edit.

export type EventRequestsWire = NewEvent | Action;
export type Action =
  | Enter
  | Withdraw
  | Return
  | Resize
  | PlaceBot
  | PlacePerson
  | Begin
  | Close
  | Correct
  | Award
  | SetCard;

export interface NewEvent {
  format: "teams" | "fixed" | "mitchell" | "howell";
  tables?: number;
  boards: number | Board[];
  title?: string;
  name?: string;
  settings?: Settings;
  start?: boolean;
}
export interface Board {
  number: number;
  dealer: number;
  vulnerable: "None" | "NS" | "EW" | "All";
  pack: string;
}
/**
 * How a table is run. Unlike the rules, these can change during a match.
 */
export interface Settings {
  speed?: "slow" | "normal" | "fast";
  level?: "beginner" | "club" | "expert";
  outside?: string | null;
  last_trick?: boolean;
  untimed_races?: boolean;
  guest_is_partner?: boolean;
  watch_partner?: boolean;
  play_for_partner?: boolean;
  hints?: boolean;
  turn_seconds?: 0 | 15 | 30 | 60;
  turn_hours?: number;
  theme?: string | null;
}
/**
 * Takes a place, or changes name. With no place free, asks the director for one.
 */
export interface Enter {
  type: "enter";
  name: string;
  slot?: number | null;
}
export interface Withdraw {
  type: "withdraw";
}
/**
 * Takes one's place back from the bot that was standing in.
 */
export interface Return {
  type: "return";
}
export interface Resize {
  type: "resize";
  tables: number;
}
/**
 * Before the start, no level empties the place.
 */
export interface PlaceBot {
  type: "place-bot";
  slot: number;
  level: ("beginner" | "club" | "expert") | null;
  outside?: string | null;
  keep?: boolean | null;
}
export interface PlacePerson {
  type: "place-person";
  slot: number;
  person: number;
}
export interface Begin {
  type: "start";
}
export interface Close {
  type: "close";
}
/**
 * With no contract, the board was passed out.
 */
export interface Correct {
  type: "correct";
  table: number;
  board: number;
  contract: Contract | null;
  tricks: number;
}
export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}
/**
 * With no percentages, goes back to the result as it was played.
 */
export interface Award {
  type: "award";
  table: number;
  board: number;
  percent: [40 | 50 | 60, 40 | 50 | 60] | null;
}
/**
 * For one's own pair or, by the director, for any.
 */
export interface SetCard {
  type: "set-card";
  pair: number;
  card: ConventionCard;
}
/**
 * A switch that is left out is as the system sets it.
 */
export interface ConventionCard {
  system?: "sayc" | "two-over-one" | "five-card-major";
  notrump?: "12-14" | "14-16" | "15-17" | "16-18";
  transfers?: boolean;
  weak_twos?: boolean;
  keycard?: boolean;
  splinters?: boolean;
  inverted_minors?: boolean;
  drury?: boolean;
  checkback?: boolean;
  lebensohl?: boolean;
  bergen?: boolean;
  support_doubles?: boolean;
  minor_transfers?: boolean;
  smolen?: boolean;
  two_way_checkback?: boolean;
  notrump_defence?: "natural" | "landy" | "multi-landy" | "cappelletti";
}
