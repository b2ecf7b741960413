// Generated from the Python models by `make types`. Do not edit.

export type SpadesWire = SpadesView | Fact | PadDeal;
export type Fact = Dealt | Bid | Played | TrickWon | DealEnded;

export interface SpadesView {
  rules: SpadesRules;
  seat: number | null;
  phase: "bid" | "play" | "score" | "over";
  deal: number;
  scores: number[];
  sheet: DealScore[];
  winners: number[];
  hand: string[];
  cards_held: number[];
  bids: (number | null)[];
  tricks: number[];
  turn: number | null;
  trick: Play[];
  spades_broken: boolean;
}
export interface SpadesRules {
  seats: number;
  first: number;
  deals: number | null;
  target: number;
  overtricks: "bags" | "set";
}
export interface DealScore {
  bids: number[];
  tricks: number[];
  sides: SideScore[];
}
export interface SideScore {
  contract: number;
  nils: number;
  new_bags: number;
  bag_penalty: number;
  bags: number;
  total: number;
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
export interface Bid {
  seat: number;
  tricks: number;
  kind: "bid";
}
export interface Played {
  seat: number;
  card: string;
  kind: "played";
}
export interface TrickWon {
  trick: Play[];
  winner: number;
  kind: "trick-ended";
}
export interface DealEnded {
  score: DealScore;
  kind: "deal-ended";
}
export interface PadDeal {
  bids: number[];
  tricks: number[];
}
