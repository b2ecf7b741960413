import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Spades } from "../src/games/spades/types";
import { prefs } from "../src/lib/prefs.svelte";
import type { SocketListener } from "../src/lib/socket";
import { t } from "../src/lib/texts";
import { say, toast } from "../src/lib/toast.svelte";
import { Session } from "../src/table/session.svelte";
import type { TableMessage, TableUpdate } from "../src/table/types";
import type { Said } from "../src/wire/replies";
import type { ClientMessage } from "../src/wire/requests";
import { OFFER, PLAY, TABLE } from "./tables";

let session: Session<Spades>;
let server: SocketListener<TableMessage<Spades>>;
let sent: ClientMessage[];
let open: boolean;

function update(parts: Partial<TableUpdate<Spades>>) {
  server.onmessage({
    type: "update",
    table: null,
    play: null,
    changes: null,
    facts: [],
    chat: [],
    ack: null,
    ...parts,
  });
}

function connect(parts: Partial<TableUpdate<Spades>> = {}) {
  open = true;
  server.onmessage({ type: "hello", build: "abc" });
  update({ table: TABLE, play: PLAY, ...parts });
}

function refuse(code: string, id: string | null = null, details = {}) {
  server.onmessage({ type: "refused", code, details, id });
}

/** Plays a card, and gives the move's id. */
function playCard(): string {
  session.move("play 2C", OFFER.token);
  return session.pending[0].id;
}

const TRICK = ["2C", "3C", "KC", "4C"].map((card, seat) => ({ seat, card }));

function endTrick() {
  update({
    changes: { offers: [], waiting: [2], view: { trick: [], turn: 2, tricks: [3, 3, 3, 2] } },
    facts: [
      { kind: "played", ...TRICK[3] },
      { kind: "trick-ended", trick: TRICK, winner: 2 },
    ],
  });
}

const line = (text: string): Said => ({ kind: "chat", name: "Ben", seat: 3, text });

beforeEach(() => {
  vi.useFakeTimers();
  prefs.language = "en";
  say("");
  sent = [];
  session = new Session<Spades>((listener) => {
    server = listener;
    return {
      send: (message) => open && sent.push(message) > 0,
      close: () => {
        open = false;
      },
    };
  });
  connect();
});

afterEach(() => {
  vi.useRealTimers();
});

describe("updates", () => {
  test("the first is shown whole and at once", () => {
    expect(session.table).toEqual(TABLE);
    expect(session.play).toEqual(PLAY);
    expect(session.isMyTurn).toBe(true);
  });

  test("changes replace the fields that they name, and keep the rest", () => {
    update({ changes: { waiting: [1], offers: [], view: { turn: 1 } } });
    update({ changes: { view: { turn: null, spades_broken: true } } });
    update({ changes: { stoppable: true } });
    expect(session.play).toEqual({
      ...PLAY,
      waiting: [1],
      offers: [],
      stoppable: true,
      view: { ...PLAY.view, turn: null, spades_broken: true },
    });
    expect(session.isMyTurn).toBe(false);
  });

  test("one about the table alone leaves the frame as it is", () => {
    const { frame } = session;
    update({ table: { ...TABLE, spectators: 2 } });
    expect(session.table.spectators).toBe(2);
    expect(session.frame).toBe(frame);
  });

  test("a table that is still gathering has no frame until the deal", () => {
    connect({ play: null });
    expect([session.frame, session.offers]).toEqual([undefined, []]);
    update({ play: PLAY, facts: [{ kind: "dealt", deal: 1, cards: PLAY.view.hand }] });
    expect(session.play).toEqual(PLAY);
  });

  test.each([1, 0.5])("at pace %s, a full trick rests while later changes wait", (pace) => {
    update({ table: { ...TABLE, pace } });
    endTrick();
    update({ changes: { view: { turn: 3 } } });
    vi.advanceTimersByTime(1150 * pace - 1);
    expect(session.play.view.trick).toEqual(TRICK);
    vi.advanceTimersByTime(1);
    expect(session.play.view).toMatchObject({ trick: [], turn: 2 });
    vi.runAllTimers();
    // The changes were applied to the server's state, not to the resting trick on show.
    expect(session.play.view).toMatchObject({ trick: [], turn: 3, tricks: [3, 3, 3, 2] });
  });

  test("a hidden page skips to the latest state", () => {
    vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    endTrick();
    expect(session.play.view).toMatchObject({ trick: [], turn: 2 });
  });
});

describe("moves", () => {
  test("a move is pending at once, and its offer is gone", () => {
    const id = playCard();
    expect(sent).toEqual([{ type: "move", id, move: "play 2C", token: OFFER.token }]);
    expect([session.offers, session.isMyTurn]).toEqual([[], false]);
    update({ ack: "another" });
    expect(session.pending).toHaveLength(1);
    update({ ack: id });
    expect(session.pending).toEqual([]);
  });

  test("it stays pending until the frame that holds it is shown", () => {
    endTrick();
    update({ ack: playCard(), changes: { view: { hand: ["9C", "AS"] } } });
    expect(session.pending).toHaveLength(1);
    vi.runAllTimers();
    expect([session.pending, session.play.view.hand]).toEqual([[], ["9C", "AS"]]);
  });

  test("a move in words takes the token of the offer that holds it", () => {
    const other = { ...OFFER, token: "other", choices: ["AS"] };
    update({ changes: { offers: [OFFER, other] } });
    session.make("play AS");
    expect(session.pending).toMatchObject([{ move: "play AS", token: "other" }]);
  });

  test("one that is not on offer is sent for its reason, and is not drawn", () => {
    session.make("play AS");
    session.make("bid 3");
    expect(sent).toMatchObject([{ token: OFFER.token }, { token: "none" }]);
    expect(session.pending).toEqual([]);
  });
});

describe("reconnecting", () => {
  test("an unanswered move is sent again under its id, and an answered one is not", () => {
    const id = playCard();
    connect();
    expect(sent).toEqual([sent[0], sent[0]]);
    update({ ack: id });
    connect();
    expect(sent).toHaveLength(2);
  });

  test("a move made offline waits, but any other message is reported lost", () => {
    open = false;
    const id = playCard();
    expect(toast.text).toBe("");
    session.send({ type: "say", text: "hello" });
    expect(toast.text).toBe(t("error-unreachable"));
    connect();
    expect(sent).toMatchObject([{ id }]);
  });

  test("frames that were waiting are dropped, and changes apply to the new state", () => {
    endTrick();
    connect({ play: { ...PLAY, view: { ...PLAY.view, deal: 2 } } });
    update({ changes: { view: { turn: 1 } } });
    vi.runAllTimers();
    expect(session.play.view).toEqual({ ...PLAY.view, deal: 2, turn: 1 });
  });

  test("the chat's history replaces the old one, and is not announced", () => {
    update({ chat: [line("one")] });
    connect({ chat: [line("one"), line("two")] });
    expect(session.chat).toEqual([line("one"), line("two")]);
    expect(session.heard).toEqual(line("one"));
  });
});

describe("refusals", () => {
  test("a refused move is undone and explained", () => {
    refuse("card-not-held", playCard(), { card: "2C" });
    expect([session.pending, session.offers]).toEqual([[], [OFFER]]);
    expect(toast.text).toContain("2♣");
  });

  test("a stale move is undone in silence, and the board is told", () => {
    session.onstale = vi.fn();
    refuse("stale-move", playCard());
    expect([session.pending, toast.text]).toEqual([[], ""]);
    expect(session.onstale).toHaveBeenCalledExactlyOnceWith(sent[0], {});
  });

  test("a typed move that is stale says so", () => {
    session.make("play 2C");
    refuse("stale-move", session.pending[0].id);
    expect(toast.text).toBe(t("error-stale-move"));
  });

  test("a move that waited through a reload is pending again, once", () => {
    const waiting = { id: "m1", move: "play 2C", token: OFFER.token };
    for (const _ of [1, 2]) server.onmessage({ type: "move-waiting", ...waiting });
    expect([session.pending, session.offers]).toEqual([[{ type: "move", ...waiting }], []]);
  });

  test("the clock is the server's, and a new connection forgets it", () => {
    server.onmessage({ type: "clock", ms: 9000 });
    expect(session.deadline).toBe(performance.now() + 9000);
    connect();
    expect(session.deadline).toBeUndefined();
  });

  test("nothing is said of a move that the room has meanwhile made for the seat", () => {
    const id = playCard();
    update({ changes: { settled: true } });
    refuse("not-your-turn", id);
    expect([session.pending, toast.text]).toEqual([[], ""]);
  });

  test("a refusal of no move closes the hint that was awaited", () => {
    session.coach.ask();
    expect(session.coach.isOpen).toBe(true);
    refuse("too-fast");
    expect([session.coach.isOpen, toast.text]).toEqual([false, t("error-too-fast")]);
  });

  test("a fatal one ends the visit", () => {
    refuse("no-such-table");
    expect([session.fatal, open]).toEqual(["no-such-table", false]);
  });
});
