// Generated from the Python models by `make types`. Do not edit.

export type PuzzlesWire = Overview | Next | Puzzle | Outcome | Phrase;

export interface Overview {
  due: Due;
  kinds: Kind[];
}
export interface Due {
  today: string[];
  later: number;
  days: number | null;
}
/**
 * The stock's puzzles of one game, habit and difficulty.
 */
export interface Kind {
  game: string;
  habit: string;
  difficulty: "easy" | "medium" | "hard";
  count: number;
  tried: number;
  solved: number;
}
export interface Next {
  id: string | null;
}
/**
 * The table as the seat saw it, with nothing of the answer.
 */
export interface Puzzle {
  id: string;
  table: TableInfo;
  play: PlayInfo;
  facts: unknown[];
  glosses: unknown;
  difficulty: ("easy" | "medium" | "hard") | null;
  review: string | null;
}
export interface TableInfo {
  id: string;
  code: string | null;
  game: string;
  preset: string;
  options: {
    [k: string]: boolean | number | string | string[] | null;
  };
  settings: Settings;
  pace: number;
  seats: SeatInfo[];
  spectators: number;
  requests: SeatRequest[];
  rematch: string | null;
  event: string | null;
  group: string | null;
  night: string | null;
  hints: boolean;
  take_backs: number;
  take_back_asked: TakeBackInfo | null;
  your_seat: number | null;
  you_host: boolean;
  you_asked: boolean;
  forced_cards: boolean;
  fixed: FixedDeal | null;
  taught: boolean;
  paused: boolean;
}
/**
 * How a table is run. Unlike the rules, these can change during a match.
 */
export interface Settings {
  speed: "slow" | "normal" | "fast";
  level: "beginner" | "club" | "expert";
  outside?: string | null;
  last_trick: boolean;
  untimed_races: boolean;
  guest_is_partner: boolean;
  watch_partner: boolean;
  play_for_partner: boolean;
  hints: boolean;
  turn_seconds: 0 | 15 | 30 | 60;
  turn_hours: number;
  theme?: string | null;
}
export interface SeatInfo {
  person: boolean;
  name: string;
  bot: ("beginner" | "club" | "expert") | null;
  present: boolean;
  host: boolean;
  head_start_ms: number;
  former: boolean;
  outside: string | null;
  outside_failed: boolean;
}
export interface SeatRequest {
  spectator: number;
  name: string;
}
export interface TakeBackInfo {
  seat: number;
  awaited: number[];
}
/**
 * The table is one person's attempt at a daily deal or a challenge.
 *
 * It has the policy for that, and bots with the same seed as everyone else's.
 */
export interface FixedDeal {
  kind: "fixed-deal";
  key: string;
  day: string | null;
}
export interface PlayInfo {
  phase: "gathering" | "playing" | "sheet" | "over";
  view: unknown;
  offers: Offer[];
  waiting: number[];
  deals: number;
  winners: number[];
  settled: boolean;
  looks: LookInfo[];
  race: RaceInfo | null;
  alerts: Alerted[];
  stoppable: boolean;
  recall: unknown;
  can_take_back: boolean;
  count: Count | null;
}
/**
 * One decision: `verb` followed by any `pick` of `choices`, which are in canonical order.
 *
 * `token` names the decision from public facts alone, and never comes back in a match.
 * `race` marks a move that competes in the open race, or one that ends it.
 */
export interface Offer {
  verb: string;
  token: string;
  choices: string[];
  pick: number;
  race: ("enters" | "ends") | null;
}
export interface LookInfo {
  id: number;
  fact: unknown;
}
export interface RaceInfo {
  name: string;
  undecided: number[];
}
/**
 * A player's own account of a move of theirs, which their partner never sees.
 */
export interface Alerted {
  kind: "alert";
  seat: number;
  move: number;
  text: string;
}
export interface Count {
  suits: SuitCount[];
  voids: string[][];
  high_cards: string[];
  moon: number | null;
}
export interface SuitCount {
  suit: string;
  gone: string[];
  out: number;
}
export interface Outcome {
  solution: Solution;
  days: number | null;
}
/**
 * A move is None for letting a race go by.
 */
export interface Solution {
  right: boolean;
  better: string | null;
  worse: string | null;
  cost: number | null;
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
