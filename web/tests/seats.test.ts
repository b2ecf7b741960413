import { beforeEach, describe, expect, test, vi } from "vitest";
import { readMove } from "../src/access/typed";
import { prefs } from "../src/lib/prefs.svelte";
import { t } from "../src/lib/texts";
import { toast } from "../src/lib/toast.svelte";
import { speaker } from "../src/table/Chat.svelte";
import { nameOf } from "../src/table/names";
import { newsBetween, requestWait } from "../src/table/news";
import { OwnSeat } from "../src/table/seat.svelte";
import type { SeatInfo, TableInfo } from "../src/wire/replies";
import type { ClientMessage } from "../src/wire/requests";
import { TABLE } from "./tables";

const BOT = { person: false, name: "", bot: "club", present: false, host: false } as const;
const EMPTY = { ...BOT, bot: null };

/** Ben's table, with some of its seats changed. */
function table(changes: Record<number, Partial<SeatInfo>> = {}, more: Partial<TableInfo> = {}) {
  const seats = TABLE.seats.map((seat, number) => ({ ...seat, ...changes[number] }));
  return { ...TABLE, your_seat: 3, you_host: false, seats, ...more };
}

beforeEach(() => {
  prefs.language = "en";
});

describe("namesakes", () => {
  const twins = table({ 1: { name: "aná" }, 2: BOT, 3: { name: "Búho" } }, { game: "cuadrado" });

  test("are numbered, people and bots alike, and free seats are not", () => {
    const names = (one: TableInfo) => one.seats.map((_, seat) => nameOf(one, seat));
    expect(names(twins)).toEqual(["Ana (1)", "aná (2)", "Búho (1)", "Búho (2)"]);
    expect(names(table({ 1: EMPTY, 2: EMPTY }))).toEqual(["Ana", "Free", "Free", "Ben"]);
  });

  test("are told apart in the chat and in a typed move", () => {
    expect(speaker(twins, { kind: "chat", name: "aná", seat: 1, text: "" })).toBe("aná (2)");
    expect(readMove("snap Ana (2) 4", ["snap"], twins)).toBe("snap 1.3");
  });
});

const timed = { settings: { ...TABLE.settings, turn_seconds: 15, last_trick: false } } as const;

test.each<[TableInfo, TableInfo, string]>([
  [table(), table({ 1: { present: false } }), ""],
  [table(), table({ 1: TABLE.seats[2], 2: TABLE.seats[1] }), ""],
  [table(), table({ 1: EMPTY }), "José has left the table."],
  [table({ 1: BOT }), table(), "José has sat down."],
  [
    table({ 1: { name: "Ana" } }),
    table({ 0: BOT, 1: { name: "Ana" }, 3: { host: true } }, { you_host: true }),
    "Ana (1) has left the table. Nutria, a bot, takes over. You are now the host.",
  ],
  [table({}, { you_host: true }), table(), "Ana is now the host."],
  [table(), table({ 1: { name: "Pepe" } }), "José is now called Pepe."],
  [
    table({ 1: { present: false } }),
    table({ 1: { name: "Eva" } }),
    "Eva now plays in place of José.",
  ],
  [table(), table({ 1: { bot: "club" } }), "A bot plays for José until they are back."],
  [
    table(),
    table({ 1: TABLE.seats[3], 3: TABLE.seats[1] }, { your_seat: 1 }),
    "You are now in seat 2.",
  ],
  [table(), table({ 3: { head_start_ms: 700 } }), "You have a head start of 0.7 s in races."],
  [table(), table({}, { preset: "exact" }), "This table’s rules have changed."],
  [
    table(),
    table({}, timed),
    "A setting has changed. Look at the last trick: No. Each turn now has 15 seconds.",
  ],
  [TABLE, { ...TABLE, ...timed }, ""],
])("a change to the table is told (%#)", (before, after, told) => {
  expect(newsBetween(before, after).join(" ")).toBe(told);
});

test("a request says who it waits for", () => {
  const away = { present: false };
  expect(requestWait(table())).toBe(t("seat-asked"));
  expect(requestWait(table({ 0: away }))).toBe(t("seat-asked.away", { name: "Ana" }));
  expect(requestWait(table({ 0: away, 1: BOT, 2: BOT, 3: BOT }))).toBe(t("seat-asked.nobody"));
});

describe("the player's own seat", () => {
  const watching = table({}, { your_seat: null });
  let sent: ClientMessage[];
  let online: boolean;
  const page = () => new OwnSeat({ info: TABLE, send: (one) => online && sent.push(one) > 0 });

  beforeEach(() => {
    [sent, online] = [[], true];
    sessionStorage.clear();
  });

  test("a request is made again after a reconnection or a reload, until it is answered", () => {
    const seat = page();
    seat.sit("Eva");
    seat.follow({ ...watching, you_asked: true }, false);
    seat.follow(watching, true);
    page().follow(watching, true);
    expect(sent).toEqual(Array(3).fill({ type: "sit", name: "Eva" }));
    seat.follow(watching, false);
    page().follow(watching, true);
    expect(sent).toHaveLength(3);
  });

  test.each(["down", "dead"])("is not given up over a socket that is %s", (socket) => {
    const [seat, onleft] = [page(), vi.fn()];
    online = socket === "dead";
    seat.leave(onleft);
    seat.follow(table(), true);
    expect(toast.text).toBe(t("leaving.failed"));
    seat.follow(watching, false);
    expect(onleft).not.toHaveBeenCalled();
  });

  test("is given up once the room says so", () => {
    const [seat, onleft] = [page(), vi.fn()];
    seat.leave(onleft);
    seat.follow(table(), false);
    expect(onleft).not.toHaveBeenCalled();
    seat.follow(watching, false);
    expect(onleft).toHaveBeenCalledOnce();
  });
});
