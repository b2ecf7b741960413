// Hands that lie face up: in columns across the table, and in rows at its sides.
import { CARD_RATIO, type Spot } from "../../table/geometry";
import type { Layout } from "../../table/tricks/layout";

export interface Spread {
  card: string;
  spot: Spot;
}

export interface BridgeLayout extends Layout {
  /** Between these two x's lie the trick and the hand across, so the hands at the sides keep out. */
  middle: { left: number; right: number };
}

// On a low table, the hand across starts this far from the left edge.
const LOW_COLUMNS_LEFT = 126;
// On a low table, dummy and the trick lie side by side, so its width bounds their cards.
const LOW_CARD_SHARE = 0.088;
// In card widths.
const INDEX_WIDTH = 0.22;

/** Trumps first, then the other suits in alternating colours. */
function suitOrder(strain: string | undefined): string[] {
  return [...({ H: "HSDC", D: "DSHC", C: "CHSD" }[strain ?? ""] ?? "SHCD")];
}

export function bySuit(cards: string[], strain?: string): string[][] {
  return suitOrder(strain).map((suit) => cards.filter((card) => card[1] === suit));
}

/** Makes room for the face-up hands, by place: 1 left, 2 across, 3 right. */
export function makeRoom(base: Layout, places: number[]): BridgeLayout {
  const { shape, width, handTop, promptY } = base;
  const plates = [...base.plates];
  const floor = promptY - (shape === "roomy" ? 30 : 24);
  let { centre } = base;
  let size = base.trick[0].width;
  if (places.includes(2)) {
    if (shape === "low") {
      size = Math.min(size, width * LOW_CARD_SHARE);
      centre = { x: width * 0.655, y: centre.y - 14 };
      plates[2] = { x: 62, y: 47 };
    } else {
      size = Math.min(size, handTop * (shape === "tall" ? 0.112 : 0.118));
      centre = { x: centre.x, y: floor - size * 1.45 };
      plates[2] =
        shape === "tall"
          ? { x: 41, y: 84 }
          : { x: width / 2 - base.cardWidth * 2.5, y: plates[2].y };
      if (shape === "tall")
        for (const side of [1, 3]) plates[side] = { ...plates[side], y: centre.y + 14 };
    }
  }
  const sides = places.filter((place) => place !== 2);
  for (const side of sides) {
    const y = { tall: floor - sideSize(base) * 4.4 - 44, low: 47, roomy: plates[side].y }[shape];
    plates[side] = { ...plates[side], y };
  }
  if (shape === "tall" && sides.length) {
    size = Math.min(size, width * (sides.length > 1 ? 0.125 : 0.14));
    if (sides.length === 1) centre = { ...centre, x: centre.x + (sides[0] === 1 ? 28 : -28) };
  }
  const scale = size / base.trick[0].width;
  const reach = (shape === "tall" ? sides : shape === "low" ? places : []).length ? 0.72 : 1;
  const trick = base.trick.map((spot) => ({
    ...spot,
    x: centre.x + (spot.x - base.centre.x) * scale * reach,
    y:
      centre.y +
      (spot.y - base.centre.y) * scale * (places.includes(2) && shape !== "low" ? 0.88 : 1),
    width: size,
  }));
  const left = shape === "low" && places.includes(2) ? LOW_COLUMNS_LEFT - 2 : trick[1].x - size / 2;
  return { ...base, plates, centre, trick, middle: { left, right: trick[3].x + size / 2 } };
}

function sideSize({ shape, cardWidth }: Layout): number {
  return cardWidth * { tall: 0.7, low: 0.76, roomy: 0.66 }[shape];
}

function columns(layout: Layout, suits: string[][]): Spread[] {
  const { shape, cardWidth, trick, promptY } = layout;
  const low = Math.min(cardWidth, layout.width * LOW_CARD_SHARE) * 0.8;
  const width = { tall: cardWidth * 0.92, low, roomy: cardWidth * 0.76 }[shape];
  const top = { tall: 36, low: 28, roomy: 40 }[shape];
  const bottom =
    shape === "low" ? promptY - 16 : trick[2].y - (trick[2].width * CARD_RATIO) / 2 - 2;
  const middle = {
    tall: layout.width / 2 + 36,
    low: LOW_COLUMNS_LEFT + width * 2.1,
    roomy: layout.width / 2,
  }[shape];
  const height = width * CARD_RATIO;
  return suits.flatMap((cards, column) => {
    const fitting = (bottom - top - height) / Math.max(1, cards.length - 1);
    const step = Math.max(height * 0.2, Math.min(height * 0.36, fitting));
    const x = middle + (column - 1.5) * width * 1.08;
    return cards.map((card, row) => ({
      card,
      spot: { x, y: top + height / 2 + row * step, angle: 0, width },
    }));
  });
}

function rows(layout: BridgeLayout, place: number, suits: string[][]): Spread[] {
  const width = sideSize(layout);
  const plate = layout.plates[place];
  const inner = layout.shape === "roomy" ? layout.plates[1].x + 66 : 5;
  const room = (place === 1 ? layout.middle.left : layout.width - layout.middle.right) - inner;
  // Where there is too little room, a long suit runs under the trick rather than hide its indexes.
  const needed = width * (1 + INDEX_WIDTH * (Math.max(...suits.map(({ length }) => length)) - 1));
  const span = Math.min(
    Math.max(room, needed),
    width * { tall: 3, low: 3.8, roomy: 3.3 }[layout.shape],
  );
  const left = place === 1 ? inner : layout.width - inner - span;
  const first = {
    tall: plate.y + 44 + width * 0.7,
    low: 68 + width * 0.7,
    roomy: plate.y - width * 1.4,
  }[layout.shape];
  const rowStep = width * (layout.shape === "low" ? 0.74 : 1);
  // Declarer sits opposite, and has trumps on their left.
  return (place === 1 ? [...suits].reverse() : suits).flatMap((cards, row) => {
    const step = Math.min(width * 0.46, (span - width) / Math.max(1, cards.length - 1));
    return cards.map((card, column) => ({
      card,
      spot: { x: left + width / 2 + column * step, y: first + row * rowStep, angle: 0, width },
    }));
  });
}

export function spread(
  layout: BridgeLayout,
  place: number,
  cards: string[],
  strain?: string,
): Spread[] {
  const suits = bySuit(cards, strain);
  return place === 2 ? columns(layout, suits) : rows(layout, place, suits);
}
