// Generated from the Python models by `make types`. Do not edit.

export type CuadradoWire = CuadradoView | Fact | PadDeal;
export type Fact =
  | Dealt
  | Readied
  | Drew
  | Discarded
  | Peeked
  | Swapped
  | Skipped
  | Snapped
  | Missed
  | Gave
  | Took
  | Stood
  | TurnedOver;

export interface CuadradoView {
  rules: CuadradoRules;
  seat: number | null;
  phase: "look" | "turn" | "drawn" | "power" | "gift" | "last-race" | "score" | "over";
  deal: number;
  scores: number[];
  sheet: number[][];
  winners: number[];
  squares: SlotView[][];
  stock: number;
  discards: number;
  top: string | null;
  unready: number[];
  turn: number | null;
  turns_taken: number;
  has_drawn: boolean;
  drawn: string | null;
  power: ("peek" | "swap" | "open-swap") | null;
  stood: number | null;
  race: RaceView | null;
  owed: number[] | null;
}
export interface CuadradoRules {
  seats: number;
  first: number;
  deals: number | null;
  queen: "public" | "private";
  swapped_powers: boolean;
  retry_after_miss: boolean;
}
export interface SlotView {
  filled: boolean;
  stamp: number;
  card: string | null;
  points: number | null;
}
export interface RaceView {
  number: number;
  seats: number[];
  misses: number[];
  winner: number | null;
  snaps: number;
}
export interface Dealt {
  deal: number;
  shown: Glimpse[];
  kind: "dealt";
}
/**
 * A card shown where it lies, for as long as the slot keeps this stamp.
 */
export interface Glimpse {
  seat: number;
  slot: number;
  stamp: number;
  card: string;
}
export interface Readied {
  seat: number;
  kind: "ready";
}
export interface Drew {
  seat: number;
  card: string | null;
  kind: "drew";
}
/**
 * `slot` is where the drawn card was kept, if `card` is the one that it pushed out.
 */
export interface Discarded {
  seat: number;
  card: string;
  slot: number | null;
  kind: "discarded";
}
export interface Peeked {
  seat: number;
  slot: number;
  shown: Glimpse[];
  kind: "peeked";
}
export interface Swapped {
  seat: number;
  slot: number;
  rival: number;
  rival_slot: number;
  shown: Glimpse[];
  kind: "swapped";
}
/**
 * A power that was declined, or that lost its last target.
 */
export interface Skipped {
  seat: number;
  kind: "skipped";
}
export interface Snapped {
  seat: number;
  owner: number;
  slot: number;
  card: string;
  kind: "snapped";
}
export interface Missed {
  seat: number;
  shown: Glimpse[];
  kind: "missed";
}
export interface Gave {
  seat: number;
  slot: number;
  rival: number;
  rival_slot: number;
  kind: "gave";
}
/**
 * A card that nobody has seen arrives in a slot.
 */
export interface Took {
  seat: number;
  slot: number;
  source: "stock" | "discards";
  reason: "penalty" | "gift";
  kind: "took";
}
export interface Stood {
  seat: number;
  kind: "stood";
}
export interface TurnedOver {
  shown: Glimpse[];
  points: number[];
  kind: "turned-over";
}
export interface PadDeal {
  points: number[];
}
