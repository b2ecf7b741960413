// Generated from the Python models by `make types`. Do not edit.

export type HeartsWire = HeartsView | Fact | PadDeal;
export type Fact =
  Dealt | Passed | Received | Played | HeartsBroken | TrickEnded | KittyTaken | DealEnded;

export interface HeartsView {
  rules: HeartsRules;
  seat: number | null;
  phase: "pass" | "play" | "score" | "over";
  deal: number;
  direction: "left" | "right" | "across" | "left2" | "right2" | "hold";
  scores: number[];
  sheet: DealScore[];
  winners: number[];
  seats: HeartsSeat[];
  values: CardValue[];
  hand: string[];
  passed: string[];
  received: string[];
  passes_to: number | null;
  receives_from: number | null;
  turn: number | null;
  trick: Play[];
  cancelled: string[];
  tricks_played: number;
  hearts_broken: boolean;
  carried_tricks: number;
  carried_points: number;
  kitty_size: number;
  kitty: string[];
  dead_hand_size: number;
  kitty_taker: number | null;
  kitty_points: number;
}
export interface HeartsRules {
  seats: number;
  first: number;
  deals: number | null;
  target: number;
  passing: ("left" | "right" | "across" | "left2" | "right2" | "hold")[];
  moon: "old" | "new" | "off";
  queen_breaks_hearts: boolean;
  must_break_hearts: boolean;
  heart_lead_with_queen: boolean;
  first_trick_points: boolean;
  opening: "club" | "free";
  bonus: string | null;
  moon_needs_bonus: boolean;
  scoring: "classic" | "maria" | "spot";
  spare: "remove" | "kitty";
  removed_first: string;
}
/**
 * One line of the score sheet. `moon` is the seat that shot it.
 */
export interface DealScore {
  points: number[];
  moon: number | null;
  kitty: KittyScore | null;
}
/**
 * Who took the kitty, and what its cards count.
 */
export interface KittyScore {
  seat: number;
  points: number;
}
/**
 * What all can see of a seat. `points` leaves out the kitty, which only its taker sees.
 */
export interface HeartsSeat {
  cards: number;
  tricks: number;
  points: number;
  has_passed: boolean;
}
export interface CardValue {
  card: string;
  points: number;
}
export interface Play {
  seat: number;
  card: string;
}
/**
 * `cards` is empty for those who may not see them.
 */
export interface Dealt {
  deal: number;
  cards: string[];
  kind: "dealt";
}
export interface Passed {
  seat: number;
  cards: string[];
  kind: "passed";
}
export interface Received {
  cards: string[];
  kind: "received";
}
export interface Played {
  seat: number;
  card: string;
  kind: "played";
}
export interface HeartsBroken {
  kind: "hearts-broken";
}
/**
 * With no `winner`, the trick waits for the next one's.
 */
export interface TrickEnded {
  trick: Play[];
  winner: number | null;
  points: number;
  cancelled: string[];
  kind: "trick-ended";
}
export interface KittyTaken {
  seat: number;
  cards: string[];
  kind: "kitty-taken";
}
export interface DealEnded {
  score: DealScore;
  kind: "deal-ended";
}
export interface PadDeal {
  points: number[];
  bonus: number[];
}
