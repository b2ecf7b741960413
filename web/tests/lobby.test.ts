import { beforeEach, expect, test } from "vitest";
import { prefs } from "../src/lib/prefs.svelte";
import { room } from "../src/lib/room.svelte";
import { byList } from "../src/lobby/listings";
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
    ...more,
  };
  return { id, seat: 0, updated: 0, your_turn, summary };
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

test("saved rules are known by what they change, however it was typed", () => {
  const hearts = {
    name: "hearts",
    options: [{ name: "target" }, { name: "moon" }, { name: "bonus" }],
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
