import { beforeEach, expect, test } from "vitest";
import { prefs } from "../src/lib/prefs.svelte";
import { room } from "../src/lib/room.svelte";
import { byList, waitingAfter } from "../src/lobby/listings";
import { rulesName } from "../src/lobby/naming";
import { me } from "../src/player/me.svelte";
import type { GameInfo, Listing } from "../src/wire/replies";

function listing(id: string, your_turn: boolean, more: Partial<Listing["summary"]> = {}): Listing {
  const summary: Listing["summary"] = {
    game: "hearts",
    preset: "classic",
    phase: "playing",
    names: ["Ana", null, null, null],
    scores: [0, 0, 0, 0],
    winners: [],
    deals: 0,
    event: null,
    former: [],
    practice: false,
    slow: false,
    covered: [],
    fixed: null,
    ...more,
  };
  return { id, seat: 0, updated: 0, your_turn, summary, deadline: null };
}

beforeEach(() => {
  prefs.language = "en";
});

test("people who wait come before bots, and practice is kept apart", () => {
  const names = ["Ana", "", null, null];
  const lists = byList([
    listing("replay", true, { practice: true }),
    listing("bots", true),
    listing("their turn", false, { names }),
    listing("deleted friend", true, { names, former: [1] }),
    listing("friend", true, { names }),
    listing("ended", false, { phase: "over" }),
    listing("ended replay", false, { phase: "over", practice: true }),
  ]);
  expect(Object.values(lists).map((list) => list.map(({ id }) => id))).toEqual([
    ["friend", "bots", "their turn", "deleted friend"],
    ["replay", "ended replay"],
    ["ended"],
  ]);
});

const slow = (id: string, deadline: number | null) => ({
  ...listing(id, deadline !== null, { slow: true }),
  deadline,
});
const ALL = [
  listing("friend", true, { names: ["Ana", "Ben"] }),
  slow("friday", 500),
  slow("their turn", null),
  slow("today", 100),
  slow("tomorrow", 200),
];
const ids = (listings: Listing[]) => listings.map(({ id }) => id);

test("the soonest deadline comes first", () => {
  expect(ids(byList(ALL).waiting)).toEqual(["today", "tomorrow", "friday", "friend", "their turn"]);
});

test("going to the next table visits each one that waits, even if none is played", () => {
  expect(ids(waitingAfter(ALL, "their turn"))).toEqual(["today", "tomorrow", "friday"]);
  expect(ids(waitingAfter(ALL, "tomorrow"))).toEqual(["friday", "today"]);
});

test("saved rules are known by what they change, however it was typed", () => {
  const hearts = {
    name: "hearts",
    options: ["target", "moon", "bonus"].map((name) => ({ name, effects: {} })),
    presets: [{ name: "classic", options: { target: 100, moon: "old", bonus: null } }],
  };
  room.games = [hearts as unknown as GameInfo];
  const options = { target: 50, moon: "new" };
  me.saved_rules = [{ game: "hearts", name: "Gran’s", preset: "classic", options }];
  const name = (options: Record<string, unknown>) =>
    rulesName("hearts", { preset: "classic", options });
  expect(name({ moon: "new", bonus: null, target: 50 })).toBe("Gran’s");
  expect(name({ target: 50 })).toBe("Classic, 1 change");
  expect(name({ target: 100 })).toBe("Classic");
});
