// Generated from the Python models by `make types`. Do not edit.

export type ReviewWire = Review | GameProgress;

export interface Review {
  studied: SeatDeal;
  game: string;
  deals: number;
  seats: Occupant[];
  your_seat: number | null;
  frames: Frame[];
  points: number[];
  worth: number;
  judged: Judged;
  replayable: boolean;
  awaited: ("table" | "event") | null;
}
/**
 * What one review is of.
 */
export interface SeatDeal {
  table: string;
  deal: number;
  seat: number;
}
export interface Occupant {
  person: boolean;
  name: string;
  bot: ("beginner" | "club" | "expert") | null;
  former: boolean;
  outside: string | null;
  outside_failed: boolean;
}
export interface Frame {
  seat: number | null;
  move: string | null;
  diagram: Diagram;
}
/**
 * The table as a move is made: a card being played is already in front of its seat.
 */
export interface Diagram {
  seats: Holding[];
  turn: number | null;
  notes: Phrase[];
  piles: Pile[];
  auction: Auction | null;
  slots: boolean;
}
export interface Holding {
  hand: Cards;
  front: Cards;
  notes: Phrase[];
}
export interface Cards {
  cards: (string | null)[];
  unseen: number[];
}
/**
 * A message and its arguments. Those in `seats` are seat numbers, to be shown as names.
 */
export interface Phrase {
  code: string;
  details: {
    [k: string]: string | number;
  };
  seats: {
    [k: string]: number;
  };
  more: Phrase[];
}
export interface Pile {
  label: Phrase;
  cards: Cards;
}
export interface Auction {
  dealer: number;
  calls: string[];
}
export interface Judged {
  decisions: number[];
  verdicts: Verdict[];
  preparing: boolean;
  accuracy: number | null;
}
export interface Verdict {
  played: string;
  best: string | null;
  value_played: number | null;
  value_best: number | null;
  cost: number;
  mistake: boolean;
  reason: Phrase;
  habit: string | null;
  position: number;
  accuracy: number | null;
}
export interface GameProgress {
  game: string;
  lowest_wins: boolean;
  totals: Totals;
  results: MatchResult[];
  reviewed: number;
  habits: Habit[];
  unreviewed: SeatDeal[];
  trends: Trend[];
}
export interface Totals {
  matches: number;
  finished: number;
  won: number;
  deals: number;
  points: number;
}
/**
 * A match, as far as it was played.
 */
export interface MatchResult {
  table: string;
  updated: number;
  deals: number;
  points: number;
  won: boolean | null;
}
export interface Habit {
  name: string;
  times: number;
  cost: number;
  example: SeatDeal;
  position: number;
  lesson: string | null;
}
/**
 * A player's accuracy at one variant, in the deals that they played with no help.
 */
export interface Trend {
  variant: string;
  points: TrendPoint[];
  change: ("up" | "down" | "unclear") | null;
  helped: number;
  levels: {
    [k: string]: Average;
  };
}
export interface TrendPoint {
  ended: number;
  accuracy: number;
  average: Average;
}
/**
 * The mean accuracy of some deals, with its 95% interval.
 */
export interface Average {
  deals: number;
  mean: number;
  low: number;
  high: number;
}
