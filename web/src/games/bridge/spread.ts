// Hands that lie face up. Each has a patch of the table to itself, and its cards are sized to it.
import { type Box, CARD_RATIO, type Point, type Spot } from "../../table/geometry";
import { type Layout, ROW_STEP } from "../../table/tricks/layout";

export interface Spread {
  card: string;
  spot: Spot;
  /** A later line lies over an earlier one. */
  line: number;
}

export interface BridgeLayout extends Layout {
  /** Where the face-up hands lie, by place: 1 left, 2 across, 3 right. */
  patches: Record<number, Box>;
  /** The places whose plates lie flat, to leave their cards more room. */
  flat: number[];
}

const EDGE = 5;
const FLAT_PLATE = { width: 104, height: 42 };
// In card widths: the strip of a card that shows in a line, and the extra between two suits.
const STRIP = 0.56;
const SUIT_GAP = 0.2;

/** Trumps first, then the other suits in alternating colours. */
function suitOrder(strain: string | undefined): string[] {
  return [...({ H: "HSDC", D: "DSHC", C: "CHSD" }[strain ?? ""] ?? "SHCD")];
}

export function bySuit(cards: string[], strain?: string): string[][] {
  return suitOrder(strain).map((suit) => cards.filter((card) => card[1] === suit));
}

function between(left: number, right: number, top: number, bottom: number): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The trick as a diamond that fills a box. Its cards may overlap, but never an index. */
function trickIn(box: Box, base: Layout): { centre: Point; trick: Spot[] } {
  const width = Math.min(base.trick[0].width, box.width / 2.4, box.height / 2.4);
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const dx = Math.min(width * 1.08, (box.width - width * 1.12) / 2);
  const dy = Math.min(width * 0.74, (box.height - width * CARD_RATIO) / 2 - 2);
  const trick = base.trick.map(({ angle }, place) => ({
    x: centre.x + [0, -dx, 0, dx][place],
    y: centre.y + [dy, 0, -dy, 0][place],
    angle: angle / 2,
    width,
  }));
  return { centre, trick };
}

/** Shares the table out between the trick, the plates and the hands that are face up at `places`. */
export function makeRoom(base: Layout, places: number[]): BridgeLayout {
  if (!places.length) return { ...base, patches: {}, flat: [] };
  const { shape, width, promptY, cardWidth } = base;
  const [plates, patches, flat] = [[...base.plates], {} as Record<number, Box>, [] as number[]];
  const sides = places.filter((place) => place !== 2);
  const across = places.includes(2);
  const plate = { tall: { x: 39, y: 36 }, low: { x: 56, y: 21 }, roomy: { x: 60, y: 52 } }[shape];
  const top = { tall: 35, low: 28, roomy: 44 }[shape];
  const floor = promptY - { tall: 24, low: 21, roomy: 34 }[shape];
  // What is left for the trick, as each hand takes its share.
  let [left, right] = [plates[1].x + plate.x, plates[3].x - plate.x];
  let ceiling = plates[2].y + plate.y;
  let sidesTop = shape === "roomy" ? top + (floor - top) * 0.14 : top;

  // A low table has no room above the trick, so there the hand across lies beside it.
  if (across && shape !== "low") {
    const beside = shape === "roomy" ? plate.x * 2 + 8 : 0;
    const span = Math.min(width - 2 * EDGE - 2 * beside, cardWidth * 7.4);
    const depth = (floor - top) * (shape === "roomy" ? 0.3 : sides.length ? 0.27 : 0.43);
    patches[2] = between((width - span) / 2, (width + span) / 2, top, top + depth);
    ceiling = sidesTop = top + depth + 4;
    if (shape === "roomy") plates[2] = { x: patches[2].x - plate.x - 4, y: top + depth / 2 };
    else {
      // The plates make a row under the hand across, and the trick lies under them.
      plates[2] = { x: width / 2, y: ceiling + FLAT_PLATE.height / 2 };
      ceiling += FLAT_PLATE.height;
      flat.push(2);
    }
    for (const side of [1, 3]) plates[side] = { ...plates[side], y: (ceiling + floor) / 2 + 12 };
  }

  const margin =
    shape === "roomy" ? Math.max(EDGE, Math.min(base.plates[1].x, (width - 760) / 2)) : EDGE;
  const crowd =
    shape === "low" ? places.length : sides.length + (shape === "tall" && across ? 1 : 0);
  const share = { tall: [0.52, 0.33, 0.33], low: [0.41, 0.29, 0.25], roomy: [0.35, 0.33] }[shape];
  const span = (width - 2 * margin) * share[crowd - 1];
  for (const side of sides) {
    const x = side === 1 ? margin : width - margin - span;
    patches[side] = between(x, x + span, sidesTop + FLAT_PLATE.height, floor);
    plates[side] = { x: x + span / 2, y: sidesTop + FLAT_PLATE.height / 2 - 1 };
    flat.push(side);
    if (side === 1) left = x + span + 3;
    else right = x - 3;
  }

  if (across && shape === "low") {
    patches[2] = between(left + 3, left + 3 + span, top + FLAT_PLATE.height, floor);
    plates[2] = { x: left + 3 + span / 2, y: top + FLAT_PLATE.height / 2 - 1 };
    [left, ceiling] = [left + span + 6, top];
  } else if (!across && shape === "tall" && sides.length === 1) {
    // Dummy has half the width, so the other two plates go above the trick.
    const [facing, inward] = sides[0] === 1 ? [3, -1] : [1, 1];
    [left, right] = facing === 3 ? [left, width - EDGE] : [EDGE, right];
    plates[2] = { x: plates[facing].x + inward * 84, y: plates[2].y };
    plates[facing] = { x: plates[facing].x, y: plates[2].y + 48 };
    ceiling = plates[facing].y + plate.y + 2;
  } else if (!across) plates[2] = { x: (left + right) / 2, y: plates[2].y };

  const trick = trickIn(between(left, right, ceiling, floor), base);
  return { ...base, ...trick, plates, patches, flat };
}

/** A suit in as few lines of `most` cards as it can be, and those even. */
function pieces(suit: string[], most: number): string[][] {
  const count = Math.ceil(suit.length / most);
  const size = Math.ceil(suit.length / count);
  return Array.from({ length: count }, (_, piece) => suit.slice(piece * size, (piece + 1) * size));
}

/** In card widths. */
function lengthOf(line: string[]): number {
  const suits = new Set(line.map((card) => card[1])).size;
  return 1 + (line.length - 1) * STRIP + (suits - 1) * SUIT_GAP;
}

/** The suits in lines no longer than `room` card widths. If `shared`, a line may hold several. */
function linesOf(suits: string[][], room: number, shared: boolean): string[][] {
  const lines: string[][] = [];
  const most = Math.max(1, Math.floor((room - 1) / STRIP) + 1);
  for (const piece of suits.flatMap((suit) => pieces(suit, most))) {
    const last = lines[lines.length - 1];
    if (shared && last && lengthOf([...last, ...piece]) <= room) last.push(...piece);
    else lines.push(piece);
  }
  return lines;
}

/** Shared lines, made as even as they can be without adding one or breaking a suit. */
function evenLines(suits: string[][], room: number): string[][] {
  const lines = linesOf(suits, room, true);
  const shorter = room - STRIP / 2;
  const fits = suits.every((suit) => lengthOf(suit) <= shorter);
  return fits && linesOf(suits, shorter, true).length === lines.length
    ? evenLines(suits, shorter)
    : lines;
}

/** The largest cards that fit a patch. Whole suits, and at the side a line to each, are worth size. */
function bestFit(patch: Box, suits: string[][], widest: number, atSide: boolean) {
  const fits = [];
  for (let width = Math.round(widest); width > 10; width--) {
    for (const shared of atSide ? [false, true] : [true]) {
      const room = patch.width / width;
      const lines = shared ? evenLines(suits, room) : linesOf(suits, room, false);
      const height = width * CARD_RATIO * (1 + (lines.length - 1) * ROW_STEP * 0.85);
      const broken = suits.some(
        (suit) => !lines.some((line) => suit.every((card) => line.includes(card))),
      );
      const worth = width * (shared ? 0.9 : 1) * (broken ? 0.88 : 1);
      if (height <= patch.height) fits.push({ width, lines, worth });
    }
  }
  return fits.sort((one, other) => other.worth - one.worth)[0] ?? { width: 0, lines: [] };
}

export function spread(
  layout: BridgeLayout,
  place: number,
  cards: string[],
  strain?: string,
): Spread[] {
  if (!cards.length) return [];
  const patch = layout.patches[place];
  const suits = bySuit(cards, strain).filter(({ length }) => length);
  const { width, lines } = bestFit(
    patch,
    suits,
    layout.cardWidth * (layout.shape === "roomy" ? 0.8 : 0.94),
    place !== 2,
  );
  const height = width * CARD_RATIO;
  const step = Math.min(height + 3, (patch.height - height) / Math.max(1, lines.length - 1));
  const longest = Math.max(...lines.map(lengthOf));
  return lines.flatMap((held, line) => {
    const indent = (patch.width - (place === 2 ? lengthOf(held) : longest) * width) / 2;
    return held.map((card, at) => {
      const x = patch.x + indent + (lengthOf(held.slice(0, at + 1)) - 0.5) * width;
      return { card, line, spot: { x, y: patch.y + height / 2 + line * step, angle: 0, width } };
    });
  });
}
