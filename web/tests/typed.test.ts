import { describe, expect, test } from "vitest";
import { examples, readMove } from "../src/access/typed";
import { type Language, prefs } from "../src/lib/prefs.svelte";
import { t } from "../src/lib/texts";
import { moveLabel, targetsOf } from "../src/table/moves";
import { seating } from "./tables";

/** The game, the verbs on offer, the typed line, and the move that it means. */
type Case = [string, string, string, string | undefined];

const CASES: Record<Language, Case[]> = {
  en: [
    ["hearts", "play", "queen of spades", "play QS"],
    ["hearts", "play", "  PLAY 10 Hearts. ", "play TH"],
    ["hearts", "play", "2c", "play 2C"],
    ["hearts", "play", "A♦\uFE0E", "play AD"],
    ["hearts", "play", "queen", undefined],
    ["hearts", "play", "queen of spades please", undefined],
    ["hearts", "play", "dama de picas", undefined],
    ["hearts", "play", "", undefined],
    ["hearts", "", "2c", undefined],
    ["hearts", "pass", "pass ace of spades, ks and ten of hearts", "pass AS KS TH"],
    ["hearts", "pass", "as ks", undefined],
    ["hearts", "pass", "as ks qs js", undefined],
    ["spades", "bid", "nil", "bid 0"],
    ["spades", "bid", "bid 13", "bid 13"],
    ["bridge", "call", "3 no trumps", "call 3NT"],
    ["bridge", "call", "2c", "call 2C"],
    ["bridge", "call", "pass", "call P"],
    ["bridge", "call", "xx", "call XX"],
    ["bridge", "call", "4", undefined],
    ["bridge", "play claim", "claim 10", "claim 10"],
    ["bridge", "play claim", "10", undefined],
    ["bridge", "accept reject", "no", "reject"],
    ["cuadrado", "draw stand snap", "draw", "draw"],
    ["cuadrado", "discard keep", "swap 2", "keep 1"],
    ["cuadrado", "discard keep", "keep 0", undefined],
    ["cuadrado", "swap skip", "swap 1 ben 4", "swap 0 3.3"],
    ["cuadrado", "snap", "snap 2", "snap 0.1"],
    ["cuadrado", "snap", "snap Zoe 2", undefined],
  ],
  es: [
    ["hearts", "play", "dama de picas", "play QS"],
    ["hearts", "play", "dos de treboles", "play 2C"],
    ["hearts", "play", "2c", "play 2H"],
    ["hearts", "play", "dd", "play QD"],
    ["hearts", "play", "juego diez de diamantes", "play TD"],
    ["hearts", "play", "queen of spades", undefined],
    ["hearts", "pass", "paso as de picas, rey de picas y 10 corazones", "pass AS KS TH"],
    ["spades", "bid", "apuesto nulo", "bid 0"],
    ["bridge", "call", "3ST", "call 3NT"],
    ["bridge", "call", "1p", "call 1S"],
    ["bridge", "call", "redoblo", "call XX"],
    ["bridge", "accept reject", "si", "accept"],
    ["cuadrado", "draw stand", "me planto", "stand"],
    ["cuadrado", "ready", "ya las vi", "ready"],
    ["cuadrado", "discard keep snap", "descarte rápido 3", "snap 0.2"],
    ["cuadrado", "snap", "rapido jose 1", "snap 1.0"],
    ["cuadrado", "snap", "rápido José Luis 1", "snap 2.0"],
    ["cuadrado", "give", "doy 4", "give 3"],
  ],
};

const VERBS = {
  hearts: "play",
  spades: "play bid",
  bridge: "play call claim accept reject",
  cuadrado: "ready draw stand discard keep peek swap skip snap give",
};

describe.each(["en", "es"] as const)("in %s", (language) => {
  test.each(CASES[language])("%s, offering %j, reads %j as %j", (game, verbs, text, move) => {
    prefs.language = language;
    expect(readMove(text, verbs.split(" ").filter(Boolean), seating(game))).toBe(move);
  });

  test.each(Object.entries(VERBS))(
    "every example in %s is read, and can be worded",
    (game, verbs) => {
      prefs.language = language;
      const table = seating(game);
      for (const verb of verbs.split(" ")) {
        for (const example of examples([verb], table).split(", ")) {
          const move = readMove(example, [verb], table) ?? "";
          expect(move.split(" ")[0], example).toBe(verb);
          expect(moveLabel(move, table)).not.toMatch(/[{}]|NaN|undefined/);
        }
      }
    },
  );
});

test.each([
  ["hearts", "pass QS TH 2C", "Pass Q♠ 10♥ 2♣", ["QS", "TH", "2C"]],
  ["spades", "bid 0", "Nil", []],
  ["bridge", "call 2C", "2♣", []],
  ["cuadrado", "swap 0 3.1", "Swap card 1 for Ben's card 2", ["0.0", "3.1"]],
  ["cuadrado", "snap 0.2", "Snap your card 3", ["0.2"]],
  ["cuadrado", "draw", "Draw", []],
])("in %s, %j is worded %j and points at %j", (game, move, label, targets) => {
  prefs.language = "en";
  expect(moveLabel(move, seating(game)).replaceAll("\uFE0E", "")).toBe(label);
  expect(targetsOf(move, game, 0)).toEqual(targets);
});

test("a message words a call with the function that bridge adds", () => {
  prefs.language = "es";
  expect(t("error-insufficient-bid", { call: "1NT", last: "2NT" })).toMatch(/^1ST .* 2ST\.$/);
});
