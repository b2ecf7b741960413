// Where things go on a trick-taking table, in pixels. Place 0 is the player, at the bottom.
import { CARD_RATIO, type Point, type Shape, type Spot, shapeOf, spread } from "../geometry";
import { backRow } from "./rows";

export interface Layout {
  shape: Shape;
  width: number;
  height: number;
  cardWidth: number;
  /** The top of the hand, and the middle of the line above it that says what is wanted. */
  handTop: number;
  promptY: number;
  centre: Point;
  plates: Point[];
  trick: Spot[];
}

// The narrowest strip of a card that a thumb can be asked to hit.
const THUMB = 31.5;
const EDGE = 6;
/** How much of a back row shows above the front one, in card heights: a lifted card hides no index. */
export const ROW_STEP = 0.68;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function perRow(width: number, cardWidth: number): number {
  return Math.floor((width - 2 * EDGE - cardWidth) / THUMB) + 1;
}

/** Points clockwise from the bottom of an ellipse, equally far apart in card sizes. */
function ring(count: number, rx: number, ry: number): Point[] {
  const STEPS = 360;
  const path = Array.from({ length: STEPS + 1 }, (_, step) => {
    const turn = (2 * Math.PI * step) / STEPS;
    return { x: -rx * Math.sin(turn), y: ry * Math.cos(turn) };
  });
  let length = 0;
  const travelled = path.map(({ x, y }, step) => {
    const last = path[Math.max(0, step - 1)];
    length += Math.hypot(x - last.x, (y - last.y) / CARD_RATIO);
    return length;
  });
  const at = (share: number) => path[travelled.findIndex((far) => far >= share * length)];
  return Array.from({ length: count }, (_, place) => at(place / count));
}

export function layoutFor(width: number, height: number, seats: number, handSize = 13): Layout {
  const shape = shapeOf(width, height);
  const cardWidth = Math.round(
    {
      tall: clamp(Math.min(width * 0.175, height * 0.116), 52, 92),
      low: clamp(height * 0.175, 48, 70),
      roomy: clamp(Math.min(height * 0.135, width * 0.1), 68, 132),
    }[shape],
  );
  const rows = handSize > perRow(width, cardWidth) ? 2 : 1;
  const shown =
    { tall: rows > 1 ? 0.96 : 1.1, low: 0.86, roomy: 1.18 }[shape] + (rows - 1) * ROW_STEP;
  const handTop = height - cardWidth * CARD_RATIO * shown;
  const prompt = { tall: 62, low: 46, roomy: 84 }[shape];
  const floor = handTop - prompt;
  const promptY = floor + { tall: 25, low: 19, roomy: 32 }[shape];

  // How far a plate's centre is from the edge, and how much room the plate takes.
  const inset = { tall: 41, low: 62, roomy: Math.max(90, (width - height * 1.35) / 2) }[shape];
  const top = { tall: seats > 6 ? 70 : 90, low: 47, roomy: 130 }[shape];
  const ceiling = top + { tall: 40, low: 21, roomy: 56 }[shape];
  const centre = { x: width / 2, y: (ceiling + floor) / 2 };

  const rivals = seats - 1;
  const sideways =
    shape === "tall" ? [0, 0, 0, 1, 1, 2, 2, 2, 3, 3] : [0, 0, 1, 1, 1, 1, 1, 2, 2, 2];
  const perSide = sideways[rivals];
  const sideYs = spread(perSide, floor, ceiling - (perSide > 1 ? 0 : 16));
  const topMargin = shape === "roomy" ? inset : 0;
  const plates = [
    { x: shape === "low" ? inset : shape === "tall" ? 0 : inset + 30, y: promptY },
    ...sideYs.map((y) => ({ x: inset, y })),
    ...spread(rivals - 2 * perSide, topMargin, width - topMargin).map((x) => ({ x, y: top })),
    ...[...sideYs].reverse().map((y) => ({ x: width - inset, y })),
  ];

  const clearance = shape === "low" ? 62 : seats <= 4 ? 42 : 40;
  const free = { x: width / 2 - inset - clearance, y: (floor - ceiling) / 2 };
  const crowd = seats <= 4 ? 1 : seats <= 6 ? 0.84 : 0.68;
  const trickWidth = Math.min(cardWidth * crowd, free.y * (seats <= 6 ? 0.8 : 0.68));
  const reach = Math.max(1.12, seats * (shape === "tall" ? 0.2 : 0.27)) * trickWidth;
  const rx = Math.min(free.x - trickWidth / 2, reach * (shape === "low" ? 1.3 : 1));
  const ry = Math.min(free.y - (trickWidth * CARD_RATIO) / 2, reach * (seats <= 4 ? 0.74 : 1.3));
  const trick = ring(seats, rx, ry).map(({ x, y }, place) => ({
    x: centre.x + x,
    y: centre.y + y,
    angle: [2, -5, -2, 5][place % 4],
    width: trickWidth,
  }));
  return { shape, width, height, cardWidth, handTop, promptY, centre, plates, trick };
}

/** A fanned hand, in two rows where one would be too tight for a thumb. Row 0 is behind. */
export function fan(layout: Layout, suits: string[]): (Spot & { row: number })[] {
  const { width, cardWidth, handTop, shape } = layout;
  const cardHeight = cardWidth * CARD_RATIO;
  const most = perRow(width, cardWidth);
  const hasTwoRows = layout.height - handTop > cardHeight * 1.3;
  const behind = hasTwoRows && suits.length > most ? backRow(suits, most) : [];
  const front = [...suits.keys()].filter((index) => !behind.includes(index));
  const room = width - 2 * EDGE - cardWidth;
  const radius = { tall: 3600, low: 6000, roomy: cardWidth * 32 }[shape];
  const widest = cardWidth * (shape === "roomy" ? 0.52 : 0.66);
  return suits.map((_, index) => {
    const row = behind.includes(index) ? 0 : 1;
    const cards = row ? front : behind;
    const step = Math.min(widest, room / Math.max(1, cards.length - 1));
    const dx = (cards.indexOf(index) - (cards.length - 1) / 2) * step;
    const drop = !hasTwoRows ? 0 : behind.length ? row : 0.5;
    const y = handTop + cardHeight * (0.5 + drop * ROW_STEP) + (dx * dx) / (2 * radius);
    const angle = (dx / radius) * (180 / Math.PI);
    return { x: width / 2 + dx, y, angle, width: cardWidth, row };
  });
}

/** How high a card of the trick lies: over those that would otherwise hide its index. */
export function depthOf({ trick }: Layout, place: number): number {
  const reach = ({ x, y }: Spot) => x + y * 0.5;
  return trick.filter((spot) => reach(spot) < reach(trick[place])).length;
}

/** A rival's cards, fanned face down behind their portrait. */
export function backs(layout: Layout, place: number, count: number): Spot[] {
  const { x, y } = layout.plates[place];
  const [width, dx, dy] = { tall: [24, 0, -18], low: [17, -38, 6], roomy: [44, 0, -20] }[
    layout.shape
  ];
  const step = Math.min(13, (layout.shape === "low" ? 70 : 104) / count);
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2) * step;
    const [turn, reach] = [(angle * Math.PI) / 180, width * 0.8];
    return { x: x + dx + reach * Math.sin(turn), y: y + dy - reach * Math.cos(turn), angle, width };
  });
}
