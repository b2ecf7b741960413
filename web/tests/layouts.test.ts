import { describe, expect, test } from "vitest";
import { bySuit, makeRoom, spread } from "../src/games/bridge/spread";
import * as cuadrado from "../src/games/cuadrado/layout";
import { trickFrames } from "../src/table/tricks/frames";
import type { Hand } from "../src/table/tricks/hand.svelte";
import { backs, depthOf, fan, type Layout, layoutFor } from "../src/table/tricks/layout";
import { Places } from "../src/table/tricks/places";
import { backRow } from "../src/table/tricks/rows";
import { handSprites, heldCards, type Scene } from "../src/table/tricks/scene";
import type { TrickGame } from "../src/table/tricks/types";
import type { Play } from "../src/table/types";
import {
  cardBox,
  centred,
  hiddenIndexes,
  indexBox,
  outside,
  overlaps,
  range,
  SCREENS,
} from "./boxes";

// As Plate.svelte draws them.
const PLATE_SIZES = { tall: [74, 71], low: [104, 38], roomy: [112, 99] };

function plateBoxes({ plates, shape }: Layout, places: number[], flat: number[] = []) {
  return places.map((place) => {
    const [width, height] = PLATE_SIZES[flat.includes(place) ? "low" : shape];
    return centred(plates[place], width, height);
  });
}

function trickFromBelow(layout: Layout) {
  const places = [...layout.trick.keys()].sort((a, b) => depthOf(layout, a) - depthOf(layout, b));
  return places.map((place) => layout.trick[place]);
}

/** Every way to hold so many cards in four suits. */
function shapes(size: number): number[][] {
  const upTo = range(0, 13);
  const three = upTo.flatMap((a) => upTo.flatMap((b) => upTo.map((c) => [a, b, c])));
  const all = three.map(([a, b, c]) => [a, b, c, size - a - b - c]);
  return all.filter((lengths) => lengths[3] >= 0 && lengths[3] <= 13);
}

/** A hand with so many cards in each suit. */
function handOf(lengths: number[]): string[] {
  return lengths.flatMap((length, suit) =>
    [..."AKQJT98765432".slice(0, length)].map((rank) => rank + "SHDC"[suit]),
  );
}

describe.each(SCREENS)("on a table of $width by $height", (screen) => {
  const { width, height } = screen;

  describe.each(range(2, 10))("a trick game for %i", (seats) => {
    const handSize = { 3: 17, 5: 10, 6: 17, 10: 10 }[seats] ?? 13;
    const layout = layoutFor(width, height, seats, handSize);
    const rivals = range(1, seats - 1);
    const plates = plateBoxes(layout, rivals);
    const aboveHand = { ...screen, height: layout.handTop };

    test("has every rival's plate in sight, and apart", () => {
      expect(layout.plates).toHaveLength(seats);
      expect(outside(aboveHand, plates)).toEqual([]);
      expect(overlaps(plates)).toEqual([]);
    });

    test("has the trick above the prompt and off the plates, with every card readable", () => {
      const cards = layout.trick.map(cardBox);
      expect(cards).toHaveLength(seats);
      expect(outside({ ...screen, height: layout.promptY }, cards)).toEqual([]);
      expect(overlaps(cards, plates)).toEqual([]);
      expect(hiddenIndexes(trickFromBelow(layout))).toEqual([]);
    });

    test("has a hand of any size across the screen, with every index in sight", () => {
      for (const size of range(1, handSize)) {
        const spots = fan(
          layout,
          range(0, size - 1).map((card) => "CDSH"[Math.floor((4 * card) / size)]),
        );
        // The foot of a card in the hand may run off the screen.
        expect(outside({ ...screen, y: layout.handTop - 1 }, spots.map(cardBox))).toEqual([]);
        expect(outside(screen, spots.map(indexBox))).toEqual([]);
        expect(hiddenIndexes(spots.sort((a, b) => a.row - b.row))).toEqual([]);
      }
    });

    test("has the rivals' face-down cards on the table", () => {
      const spots = rivals.flatMap((place) => backs(layout, place, handSize));
      expect(
        outside(
          aboveHand,
          spots.map((spot) => centred(spot, 0, 0)),
        ),
      ).toEqual([]);
    });
  });

  describe.each([[[1]], [[2]], [[3]], [[1, 3]], [[1, 2]], [[2, 3]], [[1, 2, 3]]])(
    "bridge with hands face up at %j",
    (places) => {
      const layout = makeRoom(layoutFor(width, height, 4), places);

      test.each([[[4, 3, 3, 3]], [[0, 5, 4, 4]], [[7, 2, 2, 2]], [[1, 1, 3, 8]], [[13, 0, 0, 0]]])(
        "shows all of a hand shaped %j, off the trick",
        (lengths) => {
          const hands = places.map((place) =>
            spread(layout, place, handOf(lengths), "H").map(({ spot }) => spot),
          );
          const boxes = hands.map((hand) => hand.map(cardBox));
          expect(boxes.flat()).toHaveLength(13 * places.length);
          expect(
            outside({ ...screen, height: layout.handTop }, [
              ...boxes.flat(),
              ...layout.trick.map(cardBox),
            ]),
          ).toEqual([]);
          expect(hiddenIndexes(hands.flat())).toEqual([]);
          expect(hiddenIndexes(trickFromBelow(layout))).toEqual([]);
          const plates = plateBoxes(layout, [1, 2, 3], layout.flat);
          const groups = [...boxes, layout.trick.map(cardBox), ...plates.map((plate) => [plate])];
          for (const [at, group] of groups.entries())
            expect(overlaps(group, groups.slice(at + 1).flat())).toEqual([]);
          expect(outside(screen, plates)).toEqual([]);
          // A lone dummy's strips are wide enough to tap.
          const strip = Math.min(...hands.flat().map((spot) => spot.width * 0.56));
          expect(strip).toBeGreaterThanOrEqual(places.length === 1 ? 24 : 11);
        },
      );
    },
  );

  describe.each(range(2, 6))("Cuadrado for %i", (seats) => {
    const layout = cuadrado.layoutFor(width, height, seats);

    test("has the mats, the piles, the text and the buttons on the table, and apart", () => {
      const { mats, stock, discards, words, controls } = layout;
      const boxes = [...mats, cardBox(stock), cardBox(discards), words, controls];
      expect(mats).toHaveLength(seats);
      expect(outside(screen, boxes)).toEqual([]);
      expect(overlaps(boxes)).toEqual([]);
    });

    test("has each seat's cards on its mat and apart, however many penalties it takes", () => {
      for (const mat of layout.mats) {
        for (const slots of range(4, 12)) {
          const cards = range(0, slots - 1).map((slot) =>
            cardBox(cuadrado.slotSpot(mat, slot, slots)),
          );
          expect(outside(mat, cards)).toEqual([]);
          expect(overlaps(cards)).toEqual([]);
        }
      }
    });

    test("moves no card for the first two penalties", () => {
      const square = (slots: number) =>
        range(0, 3).map((slot) => cuadrado.slotSpot(layout.mats[0], slot, slots));
      expect(square(6)).toEqual(square(4));
    });

    test("has the player's drawn card in sight, and off every mat", () => {
      const drawn = [cardBox(cuadrado.heldSpot(layout, 0, true))];
      expect(outside(screen, drawn)).toEqual([]);
      expect(overlaps(drawn, layout.mats)).toEqual([]);
    });
  });
});

test.each([13, 14, 17])("a hand of %i splits a suit between its rows only if it must", (size) => {
  const MOST = 10;
  for (const lengths of shapes(size)) {
    const suits = handOf(lengths).map((card) => card[1]);
    const behind = backRow(suits, MOST);
    const front = suits.filter((_, place) => !behind.includes(place));
    const sums = lengths.reduce((all, length) => all.flatMap((sum) => [sum, sum + length]), [0]);
    const mustSplit = sums.every((sum) => Math.max(sum, size - sum) > MOST);
    expect(Math.max(behind.length, front.length)).toBeLessThanOrEqual(MOST);
    expect(
      behind.some((place) => front.includes(suits[place])),
      `${lengths}`,
    ).toBe(mustSplit);
  }
});

describe("a hand as it is played", () => {
  const layout = layoutFor(360, 544, 4);
  const scene: Scene = { layout, deal: 1, bottom: 0, seat: 0, dealingMs: 0 };
  const dealt = handOf([3, 4, 2, 4]);

  function drawn(places: Places, cards: string[], sort?: Scene["sort"]) {
    const held = heldCards({ ...scene, sort }, cards);
    const idle = { lifted: [] } as unknown as Hand;
    const sprites = handSprites({ ...scene, sort }, held, places.keep(held), idle);
    return sprites.map(({ card, x, y }) => ({ card, x, y }));
  }

  test.each([..."SHDC"])("moves no card, even when it runs out of %s", (suit) => {
    const places = new Places();
    const before = drawn(places, dealt);
    const left = dealt.filter((card) => card[1] !== suit);
    expect(drawn(places, left)).toEqual(before.filter(({ card }) => card?.[1] !== suit));
    expect(drawn(places, dealt)).toEqual(before);
  });

  test("is laid out afresh when a card joins it, and when trumps are named", () => {
    const places = new Places();
    drawn(places, dealt);
    const joined = [...dealt.slice(5), "2S"];
    expect(drawn(places, joined)).toEqual(drawn(new Places(), joined));
    const trumpsFirst = (cards: string[]) => bySuit(cards, "D").flat();
    expect(drawn(places, joined, trumpsFirst)[0].card).toMatch(/D$/);
  });
});

test("a trick rests longer for each card past four", () => {
  const rest = (size: number) => {
    const play = { view: { seat: 0 } } as Play<TrickGame>;
    const trick = range(1, size).map((seat) => ({ seat, card: "2C" }));
    const facts = [{ kind: "trick-ended", trick }];
    return trickFrames<TrickGame>(play, play, facts, { frozen: (view) => view })[0].holdMs;
  };
  expect([3, 4, 7].map(rest)).toEqual([1150, 1150, 2500]);
});
