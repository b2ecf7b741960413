// What the server would send for a table of Spades, for tests to vary.
import type { Spades } from "../src/games/spades/types";
import type { Play, Seating } from "../src/table/types";
import type { Offer, TableInfo } from "../src/wire/replies";
import type { SpadesView } from "../src/wire/spades";

const SEATS = ["Ana", "José", "José Luis", "Ben"].map((name) => ({
  name,
  person: true,
  bot: null,
  present: true,
  host: name === "Ana",
  head_start_ms: 0,
  former: false,
  outside: null,
  outside_failed: false,
}));

export function seating(game: string): Seating {
  return { game, your_seat: 0, seats: SEATS };
}

export const TABLE: TableInfo = {
  id: "t1",
  code: null,
  game: "spades",
  preset: "classic",
  options: {},
  settings: {
    speed: "normal",
    level: "club",
    last_trick: true,
    untimed_races: false,
    guest_is_partner: true,
    watch_partner: false,
    play_for_partner: true,
    hints: true,
    turn_seconds: 0,
    turn_hours: 0,
  },
  pace: 1,
  seats: SEATS,
  spectators: 0,
  requests: [],
  rematch: null,
  event: null,
  group: null,
  night: null,
  hints: true,
  take_backs: 0,
  take_back_asked: null,
  your_seat: 0,
  you_host: true,
  you_asked: false,
  forced_cards: false,
  fixed: null,
  taught: false,
  paused: false,
};

export const OFFER: Offer = {
  verb: "play",
  token: "1.0",
  choices: ["2C", "9C"],
  pick: 1,
  race: null,
};

const VIEW: SpadesView = {
  rules: { seats: 4, first: 0, deals: null, target: 500, overtricks: "bags" },
  seat: 0,
  phase: "play",
  deal: 1,
  scores: [0, 0],
  sheet: [],
  winners: [],
  hand: ["2C", "9C", "AS"],
  cards_held: [3, 3, 3, 3],
  bids: [3, 3, 3, 3],
  tricks: [3, 3, 2, 2],
  turn: 0,
  trick: [],
  spades_broken: false,
};

/** Seat 0 is to lead. */
export const PLAY: Play<Spades> = {
  phase: "playing",
  view: VIEW,
  offers: [OFFER],
  waiting: [0],
  deals: 0,
  winners: [],
  settled: false,
  looks: [],
  race: null,
  alerts: [],
  stoppable: false,
  recall: null,
  can_take_back: false,
  count: null,
};
