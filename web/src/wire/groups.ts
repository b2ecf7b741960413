// Generated from the Python models by `make types`. Do not edit.

export type GroupsWire =
  GroupInfo | ListedGroup | GroupPreview | SeasonInfo | HeadToHead | NightInfo;

export interface GroupInfo {
  id: string;
  version: number;
  name: string;
  call: string | null;
  you: number;
  members: MemberInfo[];
  here: number[];
  rules: GroupRules[];
  tables: GroupTable[];
  nights: ListedNight[];
  seasons: SeasonName[];
  news: News[];
  duplicate_games: string[];
  classes: ListedClass[];
}
/**
 * Whoever has ever been one. All else names a member by their `number`.
 */
export interface MemberInfo {
  number: number;
  name: string;
  status: "member" | "left" | "removed" | "deleted" | "merged";
  organiser: boolean;
  namesake: number | null;
}
export interface GroupRules {
  game: string;
  preset: string;
  options: {
    [k: string]: boolean | number | string | string[] | null;
  };
}
export interface GroupTable {
  id: string;
  updated: number;
  summary: Summary;
  yours: boolean;
  your_turn: boolean;
  here: number;
}
/**
 * A table, as the list of someone's games shows it.
 */
export interface Summary {
  game: string;
  preset: string;
  phase: "gathering" | "playing" | "sheet" | "over";
  names: (string | null)[];
  scores: number[];
  winners: number[];
  deals: number;
  event: string | null;
  former: number[];
  practice: boolean;
  slow: boolean;
  covered: number[];
  fixed: ("daily" | "challenge") | null;
}
export interface ListedNight {
  id: string;
  summary: NightSummary;
}
export interface NightSummary {
  game: string;
  title: string;
  starts: number;
  duplicate: boolean;
  phase: "planned" | "playing" | "between" | "over";
  rounds: number;
  people: number[];
  winners: number[];
  season: number | null;
}
export interface SeasonName {
  name: string;
  began: number;
}
/**
 * Something that the group is told.
 */
export interface News {
  kind: "joined" | "left" | "removed" | "moved" | "organiser" | "link" | "season";
  at: number;
  member: number | null;
  by: number | null;
}
export interface ListedClass {
  id: string;
  summary: Summary;
}
export interface ListedGroup {
  id: string;
  name: string;
  members: number;
  you: number;
  nights: ListedNight[];
}
/**
 * What its link shows to someone who has yet to join.
 */
export interface GroupPreview {
  name: string;
  members: number;
  you_belong: boolean;
}
export interface SeasonInfo {
  number: number;
  games: GameStandings[];
  nights: ListedNight[];
  pads: CountedPad[];
}
export interface GameStandings {
  game: string;
  standings: Standings;
}
export interface Standings {
  lines: StandingsLine[];
  games_needed: number;
}
export interface StandingsLine {
  member: number;
  place: number | null;
  percent: number;
  played: number;
  won: number;
}
export interface CountedPad {
  id: string;
  game: string;
  at: number;
  members: (number | null)[];
  yours: boolean;
}
/**
 * How a member has done at one game, at tables with another.
 */
export interface HeadToHead {
  game: string;
  other: number;
  ahead: number;
  level: number;
  behind: number;
  together: number;
  won_together: number;
}
export interface NightInfo {
  id: string;
  version: number;
  group: string;
  group_name: string;
  call: string | null;
  title: string;
  starts: number;
  game: string;
  preset: string;
  options: {
    [k: string]: boolean | number | string | string[] | null;
  };
  duplicate: boolean;
  phase: "planned" | "playing" | "between" | "over";
  due: boolean;
  you: number;
  you_answered: boolean;
  people: NightPerson[];
  rounds: NightRound[];
  next_tables: number[];
  standings: Standings;
  your_table: string | null;
  can_take_seat: boolean;
  you_run: boolean;
  you_plan: boolean;
}
export interface NightPerson {
  number: number;
  name: string;
  playing: boolean;
  here: boolean;
  ready: boolean;
}
export interface NightRound {
  tables: NightTable[];
  duplicate: boolean;
}
export interface NightTable {
  id: string;
  seats: NightSeat[];
  in_play: boolean;
  deals: number;
  open: boolean;
}
export interface NightSeat {
  member: number | null;
  total: number | null;
  points: number[];
  percent: number | null;
}
