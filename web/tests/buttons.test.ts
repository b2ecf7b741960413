// Whatever a button says can be typed, and does what the button does.
import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { obey } from "../src/access/typed";
import { callName } from "../src/games/bridge/words";
import { prefs } from "../src/lib/prefs.svelte";
import { partsOf, t } from "../src/lib/texts";
import { say, toast } from "../src/lib/toast.svelte";
import { moveLabel } from "../src/table/moves";
import { Session } from "../src/table/session.svelte";
import type { Play } from "../src/table/types";
import type { Offer } from "../src/wire/replies";
import { PLAY, seating, TABLE } from "./tables";

function offer(verb: string, choices: string[] = [], pick = choices.length && 1): Offer {
  return { verb, token: "now", choices, pick, race: null };
}

/** What the room is sent for a typed line: a move with its token, or a kind of message. */
function typed(game: string, text: string, play: Partial<Play>): string[] {
  const sent: string[] = [];
  const session = new Session(() => ({
    send: (one) => sent.push(one.type === "move" ? `${one.move} @${one.token}` : one.type) > 0,
    close() {},
  }));
  session.info = { ...TABLE, game };
  session.frame = { play: { ...PLAY, offers: [], ...play }, facts: [], holdMs: 0 };
  obey(text, session);
  return sent;
}

const own = () => t("cuadrado-slot", { who: "you", number: 3 });
const bens = () => t("cuadrado-slot", { who: "other", name: "Ben", number: 2 });
const bare = (text: string) => text.replace(/ \(.*\)$/, "");

/** The game, the button's message, the move, and the line if it is more than that message. */
const MOVES: [string, string, string, ((id: string) => string)?][] = [
  ["hearts", "hearts-pass", "pass 2D 3D 4D", (id) => `${t(id, { missing: 0 })} 2♦ 3♦ 4♦`],
  ["spades", "spades-nil", "bid 0"],
  ["spades", "spades-bid", "bid 3", (id) => `${t(id)} 3`],
  ["bridge", "bridge-call.P", "call P"],
  ["bridge", "bridge-call.X", "call X"],
  ["bridge", "bridge-call.XX", "call XX"],
  ["bridge", "bridge-confirm", "call 3NT", (id) => t(id, { call: callName("3NT") })],
  ["bridge", "bridge-confirm", "call 1S", (id) => t(id, { call: callName("1S") })],
  ["bridge", "bridge-claim", "claim 9", (id) => `${t(id)} 9`],
  ["bridge", "bridge-claim.make", "claim 9", (id) => bare(t(id, { total: 9, outcome: "=" }))],
  ["bridge", "bridge-claim.concede", "claim 4", (id) => bare(t(id, { outcome: "=" }))],
  ["bridge", "bridge-claim.accept", "accept"],
  ["bridge", "bridge-claim.reject", "reject"],
  ["cuadrado", "cuadrado-ready", "ready"],
  ["cuadrado", "cuadrado-draw", "draw"],
  ["cuadrado", "cuadrado-stand", "stand"],
  ["cuadrado", "cuadrado-stand.yes", "stand"],
  ["cuadrado", "cuadrado-discard", "discard"],
  ["cuadrado", "cuadrado-skip", "skip"],
  ["cuadrado", "cuadrado-use", "peek 2", (id) => `${t(id, { power: "peek" })} 3`],
  ["cuadrado", "cuadrado-use", "swap 2 3.1", (id) => `${t(id, { power: "swap" })} 3 Ben 2`],
  ["cuadrado", "cuadrado-tap.keep", "keep 2", (id) => `${t(id)} 3`],
  ["cuadrado", "cuadrado-tap.keep", "keep 2", (id) => `${t(id)}: ${own()}`],
  ["cuadrado", "cuadrado-tap.peek", "peek 2", (id) => `${t(id)} 3`],
  ["cuadrado", "cuadrado-tap.give", "give 2", (id) => `${t(id)} 3`],
  ["cuadrado", "cuadrado-tap.swap", "swap 2 3.1", (id) => `${t(id)}: ${own()}, ${bens()}`],
  ["cuadrado", "cuadrado-tap.snap", "snap 3.1", (id) => `${t(id)}: ${bens()}`],
];

/** The same, for buttons that make no move: what they send, and when they are there. */
const OTHERS: [string, string, string, Partial<Play>][] = [
  ["cuadrado", "cuadrado-decline", "decline", { race: { name: "1.1.0", undecided: [0] } }],
  ["cuadrado", "cuadrado-seen", "dismiss", { looks: [{ id: 7, fact: { kind: "peeked" } }] }],
  ...["hearts", "spades", "bridge", "cuadrado"].map((game): (typeof OTHERS)[number] => [
    game,
    `${game}.next-deal`,
    "read-sheet",
    { phase: "sheet" },
  ]),
];

test("every button of Cuadrado's is listed here", () => {
  const controls = readFileSync("src/games/cuadrado/Controls.svelte", "utf8");
  const drawn = [...controls.matchAll(/\bt\("(cuadrado-[\w-]+)"/g)].map(([, id]) => id);
  const listed = [...MOVES, ...OTHERS].map(([, id]) => id);
  expect(drawn.length).toBeGreaterThan(5);
  expect(listed).toEqual(expect.arrayContaining([...drawn, ...partsOf("cuadrado-tap")]));
});

describe.each(["en", "es"] as const)("in %s", (language) => {
  beforeEach(() => {
    prefs.language = language;
    say("");
  });

  describe.each(MOVES)("%s's button %s, for %s", (game, id, move, line = (one) => t(one)) => {
    const [verb, ...words] = move.split(" ");
    const offers = [
      verb === "pass" ? offer(verb, words, 3) : offer(verb, words.length ? [words.join(" ")] : []),
    ];

    test("makes the move, as do the words of a hint", () => {
      for (const text of [line(id), moveLabel(move, seating(game))])
        expect(typed(game, text, { offers }), text).toEqual([`${move} @now`]);
    });

    test("is understood out of turn", () => {
      const sent = typed(game, line(id), {});
      if (id.endsWith("concede")) expect(toast.text).toBe(t("typed.not-now"));
      else expect(sent).toEqual([`${move} @none`]);
    });
  });

  test.each(OTHERS)("%s's button %s sends %s, and only in its time", (game, id, sent, play) => {
    expect(typed(game, t(id), play)).toEqual([sent]);
    expect([typed(game, t(id), {}), toast.text]).toEqual([[], t("typed.not-now")]);
  });

  test("half a move is asked to be finished, and nonsense is not understood", () => {
    const offers = [offer("peek", ["0"])];
    expect(typed("cuadrado", t("cuadrado-use", { power: "peek" }), { offers })).toEqual([]);
    expect(toast.text).toBe(t("typed.unfinished", { examples: t("typed-example.peek") }));
    expect(typed("cuadrado", "xyzzy", { offers })).toEqual([]);
    expect(toast.text).toContain("xyzzy");
  });
});
