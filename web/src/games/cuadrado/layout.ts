// Where the squares, the piles and the controls go. Place 0 is the player, at the bottom.
import {
  type Box,
  CARD_RATIO,
  type Point,
  type Shape,
  type Spot,
  shapeOf,
  spread,
} from "../../table/geometry";

/** A seat's corner of the table. `x` and `y` are its top left. */
export interface Mat extends Box {
  header: number;
  cardWidth: number;
}

export interface Layout {
  shape: Shape;
  mats: Mat[];
  stock: Spot;
  discards: Spot;
  controls: Box;
  /** Where the commentary on the last moves and the prompt go. */
  words: Box;
}

const PAD = 3;
// Room for the square and one column of penalty cards, so that those move nothing.
const COLUMNS = 3;

function mat(centreX: number, y: number, room: Point, header: number, widest: number): Mat {
  const cardWidth = Math.floor(
    Math.min(
      widest,
      (room.x - 2 * PAD) / COLUMNS - PAD,
      ((room.y - header - PAD) / 2 - PAD) / CARD_RATIO,
    ),
  );
  const width = COLUMNS * (cardWidth + PAD) + 2 * PAD;
  const height = header + 2 * (cardWidth * CARD_RATIO + PAD) + PAD;
  return { x: centreX - width / 2, y, width, height, header, cardWidth };
}

function piles(centre: Point, width: number): { stock: Spot; discards: Spot } {
  const dx = width / 2 + Math.max(3, width * 0.07);
  return {
    stock: { x: centre.x - dx, y: centre.y, angle: 0, width },
    discards: { x: centre.x + dx, y: centre.y, angle: 0, width },
  };
}

function sideways(width: number, height: number, rivals: number, top: number): Layout {
  const upper = top + (height - top) * 0.45;
  const room = { x: width / rivals - 2, y: upper - top };
  const own = mat(width / 2, upper + 4, { x: 220, y: height - upper - 6 }, 24, 60);
  const side = own.x - 12;
  return {
    shape: "low",
    mats: [own, ...spread(rivals, 0, width).map((x) => mat(x, top, room, 33, 60))],
    ...piles({ x: own.x / 2, y: upper + 42 }, 52),
    words: { x: 6, y: upper + 82, width: side, height: height - upper - 84 },
    controls: { x: own.x + own.width + 6, y: own.y, width: side, height: own.height },
  };
}

/** `legend` leaves a line for it along the top. */
export function layoutFor(width: number, height: number, seats: number, legend = false): Layout {
  const shape = shapeOf(width, height);
  const rivals = seats - 1;
  if (shape === "low") return sideways(width, height, rivals, legend ? 27 : 4);

  const tall = shape === "tall";
  // A roomy table keeps its mats within the rim.
  const span = Math.min(tall ? width : width - 80, height * 1.4);
  const left = (width - span) / 2;
  const top = (legend ? 30 : 0) + (tall ? 2 : 12);
  const [header, words] = tall ? [34, 58] : [36, 64];
  const row = (height - top - words - 8) * (tall ? 0.305 : 0.325);
  const perSide = rivals > 2 ? 1 : 0;
  const across = rivals - 2 * perSide;
  const room = { x: span / (perSide ? 3 : across) - 2, y: row - 4 };
  const rival = (x: number, y: number) => mat(left + x, y, room, header, tall ? 56 : 76);
  const sideXs = perSide ? [span / 6] : [];
  const ownTop = top + 2 * row + words;
  const ownRoom = { x: tall ? width * 0.56 : span / 3, y: height - ownTop - 6 };
  const own = mat(tall ? ownRoom.x / 2 + 2 : width / 2, ownTop, ownRoom, tall ? 26 : header, 84);
  const beside = own.x + own.width + (tall ? 8 : 24);
  const flank = perSide ? rival(sideXs[0], 0) : undefined;
  const pileWidth = Math.min(
    row * 0.52,
    flank ? (width / 2 - flank.x - flank.width - 4) / 1.07 : span * 0.22,
  );
  return {
    shape,
    mats: [
      own,
      ...sideXs.map((x) => rival(x, top + row)),
      ...spread(across, 0, span).map((x) => rival(x, top)),
      ...sideXs.map((x) => rival(span - x, top + row)),
    ],
    ...piles({ x: width / 2, y: top + row * 1.5 }, pileWidth),
    words: { x: 6, y: ownTop - words - 2, width: width - 12, height: words },
    controls: {
      x: beside,
      y: ownTop,
      width: Math.min(200, width - beside - 8),
      height: own.height,
    },
  };
}

/** Slots 0 and 1 are above 2 and 3. Further ones add columns, which only past six must shrink. */
export function slotSpot(mat: Mat, slot: number, slots: number): Spot {
  const [column, row] = slot < 4 ? [slot % 2, slot >> 1] : [slot >> 1, slot % 2];
  const step = (mat.width - 2 * PAD) / Math.max(COLUMNS, Math.ceil(slots / 2));
  return {
    x: mat.x + PAD + step * (column + 0.5),
    y: mat.y + mat.header + (mat.cardWidth * CARD_RATIO + PAD) * (row + 0.5),
    angle: 0,
    width: step - PAD,
  };
}

/** Where a seat holds the card that it has drawn. */
export function heldSpot(layout: Layout, place: number, own: boolean): Spot {
  if (own) {
    const { x, y, width, height } = layout.controls;
    const cardWidth = (height - 60) / CARD_RATIO;
    return { x: x + width / 2, y: y + (height - 52) / 2, angle: 0, width: Math.min(96, cardWidth) };
  }
  const { x, y, width, height, header, cardWidth } = layout.mats[place];
  return {
    x: x + width - cardWidth * 0.5,
    y: y + (header + height) / 2,
    angle: 12,
    width: cardWidth,
  };
}
