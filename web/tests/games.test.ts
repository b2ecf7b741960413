import { afterEach, expect, test, vi } from "vitest";
import { isVisible } from "../src/lib/blanks";
import { distinctName } from "../src/lib/namesakes";
import { ListedGames } from "../src/lobby/games.svelte";

afterEach(() => vi.unstubAllGlobals());

/** A room whose pages hold these ids. One that starts with "over" is a finished match. */
function roomWith(pages: string[][]): string[] {
  const asked: string[] = [];
  vi.stubGlobal("fetch", async (path: string) => {
    asked.push(path);
    const page = Number(path.split("=")[1] ?? 0);
    const listings = pages[page].map((id) => ({
      id,
      summary: { phase: id.startsWith("over") ? "over" : "playing" },
    }));
    const link = `<tables?after=${page + 1}>; rel="next"`;
    return new Response(JSON.stringify(listings), { headers: pages[page + 1] ? { link } : {} });
  });
  return asked;
}

const ids = (listings: { id: string }[]) => listings.map(({ id }) => id);

test("older games are fetched until their list grows, and stay through a refresh", async () => {
  const asked = roomWith([["a"], ["a", "b"], ["c", "over 1"], ["over 2"]]);
  const games = new ListedGames();
  await games.refresh();
  expect([asked, games.hasOlder("waiting")]).toEqual([["api/tables"], true]);
  await games.showOlder("finished");
  await games.refresh();
  expect(ids(games.lists.waiting)).toEqual(["a", "b", "c"]);
  expect(ids(games.lists.finished)).toEqual(["over 1"]);
  expect([games.hasOlder("waiting"), games.hasOlder("finished")]).toEqual([false, true]);
  await games.showOlder("finished");
  expect(ids(games.lists.finished)).toEqual(["over 1", "over 2"]);
  expect(games.hasOlder("finished")).toBe(false);
});

test("a refresh does not undo a request for older games", async () => {
  roomWith([["over 1"], ["over 2"]]);
  const games = new ListedGames();
  await games.refresh();
  await Promise.all([games.showOlder("finished"), games.refresh()]);
  expect(ids(games.lists.finished)).toEqual(["over 1", "over 2"]);
});

test("what draws nothing is no name, and tells no namesakes apart", () => {
  expect(["\u3164", "\u2800 \u0301", "\ufe0f\u200f"].filter(isVisible)).toEqual([]);
  expect(["李", "❤️", "⠁⠀⠃"].every(isVisible)).toBe(true);
  expect(distinctName(["Ana\u2800", "Ana"], 1)).toBe("Ana (2)");
});
