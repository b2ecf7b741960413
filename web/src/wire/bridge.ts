// Generated from the Python models by `make types`. Do not edit.

export type BridgeWire = BridgeView | Fact | PadDeal | AuctionExplanation;
export type Fact = Dealt | Called | Played | Shown | TrickWon | Claimed | Answered | DealEnded;

export interface BridgeView {
  rules: BridgeRules;
  seat: number | null;
  phase: "auction" | "play" | "score" | "over";
  deal: number;
  scores: number[];
  sheet: Sheet;
  part_scores: number[];
  winners: number[];
  dealer: number;
  vulnerable: boolean[];
  calls: string[];
  contract: Contract | null;
  hand: string[];
  face_up: (string[] | null)[];
  cards_held: number[];
  turn: number | null;
  trick: Play[];
  trick_winners: number[];
  claim: Claim | null;
  claimed: number[];
}
export interface BridgeRules {
  seats: number;
  first: number;
  deals: number | null;
  scoring: "rubber" | "chicago" | "duplicate";
  honours: boolean;
  board: number;
  vulnerable: string;
  ns_system: string;
  ns_notrump: string;
  ns_transfers: boolean;
  ns_weak_twos: boolean;
  ns_keycard: boolean;
  ns_splinters: boolean;
  ns_inverted_minors: boolean;
  ns_drury: boolean;
  ns_checkback: boolean;
  ns_lebensohl: boolean;
  ns_bergen: boolean;
  ns_support_doubles: boolean;
  ns_minor_transfers: boolean;
  ns_smolen: boolean;
  ns_two_way_checkback: boolean;
  ns_notrump_defence: string;
  ew_system: string;
  ew_notrump: string;
  ew_transfers: boolean;
  ew_weak_twos: boolean;
  ew_keycard: boolean;
  ew_splinters: boolean;
  ew_inverted_minors: boolean;
  ew_drury: boolean;
  ew_checkback: boolean;
  ew_lebensohl: boolean;
  ew_bergen: boolean;
  ew_support_doubles: boolean;
  ew_minor_transfers: boolean;
  ew_smolen: boolean;
  ew_two_way_checkback: boolean;
  ew_notrump_defence: string;
  goal: "imps" | "matchpoints";
}
export interface Sheet {
  results: Result[];
  entries: Entry[];
  games: number[];
  over: boolean;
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
/**
 * One figure on the sheet. Only `tricks` go below the line, under game number `game`.
 */
export interface Entry {
  deal: number;
  side: number;
  points: number;
  reason:
    | "tricks"
    | "overtricks"
    | "undertricks"
    | "doubled"
    | "slam"
    | "honours"
    | "part-score"
    | "game"
    | "rubber"
    | "unfinished";
  game: number;
}
export interface Play {
  seat: number;
  card: string;
}
export interface Claim {
  seat: number;
  tricks: number;
  waiting: number[];
  partner: number | null;
}
/**
 * `cards` is empty for those who may not see them.
 */
export interface Dealt {
  deal: number;
  cards: string[];
  kind: "dealt";
}
export interface Called {
  seat: number;
  call: string;
  kind: "called";
}
export interface Played {
  seat: number;
  card: string;
  kind: "played";
}
/**
 * Dummy, or a claimer's hand, goes face up.
 */
export interface Shown {
  seat: number;
  cards: string[];
  kind: "shown";
}
export interface TrickWon {
  trick: Play[];
  winner: number;
  kind: "trick-ended";
}
export interface Claimed {
  seat: number;
  tricks: number;
  kind: "claimed";
}
export interface Answered {
  seat: number;
  accepts: boolean;
  kind: "answered";
}
export interface DealEnded {
  result: Result;
  kind: "deal-ended";
}
export interface PadDeal {
  contract: Contract | null;
  tricks: number;
  honours: Honours | null;
  last: boolean;
}
export interface AuctionExplanation {
  made: CallExplanation[];
  possible: CallExplanation[];
}
export interface CallExplanation {
  call: string;
  name: string;
  spans: Span[];
  balanced: boolean;
  force: "none" | "invites" | "round" | "game" | "final";
  artificial: boolean;
  spare_points: number;
  spare_cards: number;
}
/**
 * A range of points, or of a suit's length. With no upper bound, `most` is null.
 */
export interface Span {
  of: string;
  least: number;
  most: number | null;
}
