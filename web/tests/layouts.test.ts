import { describe, expect, test } from "vitest";
import { makeRoom, spread } from "../src/games/bridge/spread";
import * as cuadrado from "../src/games/cuadrado/layout";
import { backs, fan, type Layout, layoutFor } from "../src/table/tricks/layout";
import {
  cardBox,
  centred,
  hiddenIndexes,
  indexBox,
  lowerIndexBox,
  outside,
  overlaps,
  range,
  SCREENS,
} from "./boxes";

// As Plate.svelte draws them.
const PLATE_SIZES = { tall: [74, 71], low: [104, 38], roomy: [112, 99] };

function plateBoxes({ plates, shape }: Layout, places: number[]) {
  const [width, height] = PLATE_SIZES[shape];
  return places.map((place) => centred(plates[place], width, height));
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
    const handSize = seats === 3 || seats === 6 ? 17 : 13;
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
      // Any seat may lead, so any card may lie on top of any other.
      for (const [place, spot] of layout.trick.entries()) {
        const others = cards.filter((_, other) => other !== place);
        const clear = [indexBox(spot), lowerIndexBox(spot)].filter(
          (index) => !overlaps([index], others).length,
        );
        expect(clear, `place ${place}`).not.toEqual([]);
      }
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
        expect(hiddenIndexes(spots)).toEqual([]);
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

      test.each([[[4, 3, 3, 3]], [[0, 5, 4, 4]], [[7, 2, 2, 2]], [[1, 1, 3, 8]]])(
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
          // On a phone, the foot of a long suit across may reach a hand at the side, but hides no index.
          expect(hiddenIndexes(hands.flat())).toEqual([]);
          expect(overlaps(boxes.flat(), layout.trick.map(cardBox))).toEqual([]);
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

test("on an upright tablet, a long suit beside the trick still shows every index", () => {
  const layout = makeRoom(layoutFor(768, 980, 4), [1]);
  const spots = spread(layout, 1, handOf([8, 2, 2, 1])).map(({ spot }) => spot);
  expect(hiddenIndexes(spots)).toEqual([]);
});
