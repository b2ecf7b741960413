// Generated from the Python models by `make types`. Do not edit.

export type DailyWire = Today | Begun | DealResult | ExpertScore | ChallengeInfo;

export interface Today {
  day: string;
  seconds_left: number;
  streak: Streak;
  deals: ListedDeal[];
  earlier: ListedDeal[];
}
export interface Streak {
  days: number;
  longest: number;
}
export interface ListedDeal {
  key: string;
  game: string;
  day: string | null;
  score: number | null;
  expert: number | null;
  accuracy: number | null;
  table: string | null;
}
export interface Begun {
  key: string;
  table: string | null;
}
export interface DealResult {
  key: string;
  game: string;
  day: string | null;
  lowest_wins: boolean;
  studied: SeatDeal | null;
  own: Line;
  expert: number | null;
  streak: Streak;
  challenge: Line[];
  groups: GroupTable[];
}
/**
 * What one review is of.
 */
export interface SeatDeal {
  table: string;
  deal: number;
  seat: number;
}
export interface Line {
  name: string;
  score: number;
  accuracy: number | null;
  you: boolean;
  helped: boolean;
  imported: boolean;
  place: number | null;
}
export interface GroupTable {
  name: string;
  lines: Line[];
  to_play: number;
}
export interface ExpertScore {
  score: number | null;
  done: boolean;
}
/**
 * It leaves out the sender's score, which would tell how the deal goes.
 */
export interface ChallengeInfo {
  game: string;
  preset: string;
  level: "beginner" | "club" | "expert";
  name: string;
  is_daily: boolean;
  state: "new" | "begun" | "played";
}
