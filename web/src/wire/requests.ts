// Generated from the Python models by `make types`. Do not edit.

export type RequestsWire = ClientMessage | NewTable;
export type ClientMessage =
  | MakeMove
  | Explain
  | Alert
  | Decline
  | Dismiss
  | ReadSheet
  | Sit
  | WithdrawRequest
  | Leave
  | Say
  | Rematch
  | AskHint
  | SetCounting
  | TakeBack
  | AnswerTakeBack
  | AskCatchUp
  | CaughtUp
  | SetForcedCards
  | Start
  | StopMatch
  | SetRules
  | SetSettings
  | SwapSeats
  | SetBot
  | GiveSeat
  | RefuseSeat
  | SetHeadStart
  | Beat
  | Looking;

export interface MakeMove {
  type: "move";
  id: string;
  move: string;
  token: string;
  alert?: string | null;
  check?: boolean;
  reaction_ms?: number;
}
export interface Explain {
  type: "explain";
}
export interface Alert {
  type: "alert";
  move: number;
  text: string;
}
/**
 * Passes in an untimed race.
 */
export interface Decline {
  type: "decline";
  race: string;
}
export interface Dismiss {
  type: "dismiss";
  look: number;
}
export interface ReadSheet {
  type: "read-sheet";
  deal: number;
}
/**
 * Takes a seat, or changes name. Once the match has begun, asks the host for a seat.
 */
export interface Sit {
  type: "sit";
  name: string;
  seat?: number | null;
}
/**
 * Stops asking for a seat.
 */
export interface WithdrawRequest {
  type: "withdraw-request";
}
export interface Leave {
  type: "leave";
}
export interface Say {
  type: "say";
  text: string;
}
export interface Rematch {
  type: "rematch";
}
export interface AskHint {
  type: "hint";
}
export interface SetCounting {
  type: "set-counting";
  on: boolean;
}
export interface TakeBack {
  type: "take-back";
}
/**
 * A no from whoever asked withdraws the request.
 */
export interface AnswerTakeBack {
  type: "answer-take-back";
  agrees: boolean;
}
export interface AskCatchUp {
  type: "catch-up";
}
/**
 * The sender has seen all that has happened so far.
 */
export interface CaughtUp {
  type: "caught-up";
}
export interface SetForcedCards {
  type: "set-forced-cards";
  on: boolean;
}
export interface Start {
  type: "start";
}
export interface StopMatch {
  type: "stop";
}
export interface SetRules {
  type: "set-rules";
  preset: string;
  options: {
    [k: string]: unknown;
  };
}
export interface SetSettings {
  type: "set-settings";
  settings: Settings;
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
export interface SwapSeats {
  type: "swap-seats";
  one: number;
  other: number;
}
/**
 * Puts a bot in a seat, or over an absent person's. With no level, empties the seat.
 */
export interface SetBot {
  type: "set-bot";
  seat: number;
  level: ("beginner" | "club" | "expert") | null;
  outside?: string | null;
}
export interface GiveSeat {
  type: "give-seat";
  seat: number;
  spectator: number;
}
export interface RefuseSeat {
  type: "refuse-seat";
  spectator: number;
}
export interface SetHeadStart {
  type: "set-head-start";
  seat: number;
  ms: number;
}
/**
 * A `ping` asks for a `pong`, which returns its `n`.
 */
export interface Beat {
  type: "ping" | "pong";
  n: number;
}
/**
 * Whether anyone is looking at the page. A new socket's page counts as looked at.
 */
export interface Looking {
  type: "looking";
  on: boolean;
}
export interface NewTable {
  rules: HouseRules;
  settings?: Settings1;
  name?: string;
  start?: boolean;
  seat?: number;
  pack?: string | null;
  moves?: string[];
}
export interface HouseRules {
  game: string;
  preset?: string | null;
  options?: {
    [k: string]: unknown;
  };
}
/**
 * How a table is run. Unlike the rules, these can change during a match.
 */
export interface Settings1 {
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
