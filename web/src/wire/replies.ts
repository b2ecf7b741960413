// Generated from the Python models by `make types`. Do not edit.

export type RepliesWire =
  ServerMessage | RoomInfo | Listing | PadNews | Changes | Invitation | LanAddress;
export type ServerMessage =
  | Update
  | Hinted
  | Blunder
  | Explanation
  | RaceResult
  | TimeLeft
  | Deadline
  | CatchUp
  | SeatNews
  | MoveWaiting
  | Hello
  | Refused
  | Heartbeat;

/**
 * What has changed. A part that is null or empty has not; `play` is null before the start.
 */
export interface Update {
  table: TableInfo | null;
  play: PlayInfo | null;
  changes: {
    [k: string]: unknown;
  } | null;
  facts: unknown[];
  chat: Said[];
  ack: string | null;
  type: "update";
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
export interface Said {
  kind: "chat";
  name: string;
  seat: number | null;
  text: string;
}
export interface Hinted {
  hint: Hint;
  tokens: string[];
  type: "hint";
}
/**
 * `move` is None where the seat may act and had better not. It leads the `options`.
 */
export interface Hint {
  move: string | null;
  reason: Phrase;
  options: Alternative[];
  why_not: Objection[];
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
/**
 * `value` is higher for a better move, in the game's points, and None if none was found.
 */
export interface Alternative {
  move: string | null;
  value: number | null;
  cost: number;
}
/**
 * `move` is None for letting a chance go by, and `cost` if the move was not valued.
 */
export interface Objection {
  move: string | null;
  cost: number | null;
  reason: Phrase;
  card: string | null;
}
/**
 * The move with this id has not been made. To make it, send it again with no `check`.
 */
export interface Blunder {
  id: string;
  reason: Phrase;
  cost: number | null;
  type: "blunder";
}
/**
 * What the moves mean, in the game's own form.
 */
export interface Explanation {
  glosses: unknown;
  type: "explanation";
}
/**
 * Who won a race. It is sent again, with a margin, when a slower touch arrives.
 */
export interface RaceResult {
  race: string;
  seat: number;
  ms: number | null;
  margin_ms: number | null;
  type: "verdict";
}
/**
 * How long the receiver has to act. Only a table with a clock sends it.
 */
export interface TimeLeft {
  ms: number | null;
  type: "clock";
}
/**
 * How long a slow table will wait for whoever is to move. Null while it waits for nobody.
 */
export interface Deadline {
  ms: number | null;
  type: "deadline";
}
/**
 * What the receiver has missed at a slow table, in its latest two deals.
 */
export interface CatchUp {
  deals: MissedDeal[];
  ended: number;
  chat: Said[];
  type: "catch-up";
}
export interface MissedDeal {
  number: number;
  facts: unknown[];
  made_for_you: MadeForYou[];
}
export interface MadeForYou {
  fact: number;
  by: "clock" | "stand-in" | "room";
}
/**
 * What the host or the clock has done to the receiver, which no update would show.
 */
export interface SeatNews {
  what: "given" | "refused" | "removed" | "clock-moved" | "clock-passed";
  type: "seat-news";
}
/**
 * Tells a page that has just joined of a move of its seat's that is waiting for a race.
 */
export interface MoveWaiting {
  id: string;
  move: string;
  token: string;
  type: "move-waiting";
}
/**
 * Opens every connection. The update that follows is the whole table.
 */
export interface Hello {
  build: string;
  type: "hello";
}
export interface Refused {
  code: string;
  details: {
    [k: string]: string | number;
  };
  id: string | null;
  type: "refused";
}
export interface Heartbeat {
  type: "ping" | "pong";
  n: number;
}
export interface RoomInfo {
  games: GameInfo[];
  settings: Settings;
  name_length: number;
  chat_length: number;
  event_tables: number;
  event_boards: number;
  private_link_minutes: number;
  upload_bytes: number;
  app: boolean;
  outside_bots: string[];
}
export interface GameInfo {
  name: string;
  presets: PresetInfo[];
  options: Option[];
  levels: string[];
  partnerships: boolean;
  missing: string | null;
  pad: boolean;
  coach: boolean;
  slow: boolean;
}
export interface PresetInfo {
  name: string;
  options: {
    [k: string]: boolean | number | string | string[] | null;
  };
}
/**
 * A `choice` is one of `names`, a `cycle` a list of them. `offered` is what a form lists.
 */
export interface Option {
  name: string;
  kind: "flag" | "number" | "choice" | "cycle";
  offered: (boolean | number | string | string[] | null)[];
  names: string[];
  least: number;
  most: number;
  optional: boolean;
  effects: {
    [k: string]: Effect;
  };
}
/**
 * What a choice does to other options: the defaults that it sets, and those a form hides.
 */
export interface Effect {
  defaults: {
    [k: string]: boolean | number | string | string[] | null;
  };
  hides: string[];
}
export interface Listing {
  id: string;
  seat: number;
  updated: number;
  summary: Summary;
  your_turn: boolean;
  deadline: number | null;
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
/**
 * What a pad's socket sends on joining, and after each change.
 */
export interface PadNews {
  pad: Pad;
  type: "pad";
}
export interface Pad {
  id: string;
  version: number;
  game: string;
  preset: string;
  names: string[];
  deals: unknown[];
  view: unknown;
  winners: number[];
  deal_ids: string[];
  deleted: DeletedDeal[];
}
export interface DeletedDeal {
  id: string;
  number: number;
  figures: unknown;
}
export interface Changes {
  values: {
    [k: string]: unknown;
  };
  items: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  type: "changes";
}
/**
 * `link` is null while no other device can reach the room.
 */
export interface Invitation {
  link: Link | null;
  can_open_lan: boolean;
  lan_only: boolean;
}
export interface Link {
  url: string;
  qr: string[];
}
export interface LanAddress {
  ip: string;
  adapter: string;
  chosen: boolean;
}
