// Rectangles, for checking that a layout keeps things on the table and apart.
import { type Box, CARD_RATIO, type Point, type Spot } from "../src/table/geometry";

export type { Box };

const TOP_BAR = 44;
// Kept for notices, under a bar that is too narrow to hold them.
const BAND = 52;

/** The room that a board has under the top bar, on each screen that the page is made for. */
export const SCREENS = [
  [360, 640],
  [640, 360],
  [390, 750],
  [844, 390],
  [768, 1024],
  [1280, 800],
  [1920, 1080],
].map(([width, height]) => ({
  x: 0,
  y: 0,
  width,
  height: height - TOP_BAR - (width < 600 ? BAND : 0),
}));

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

export function centred({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function cardBox(spot: Spot): Box {
  return centred(spot, spot.width, spot.width * CARD_RATIO);
}

/** The corner of a card that shows its rank and suit. */
export function indexBox(spot: Spot): Box {
  return { ...cardBox(spot), width: spot.width * 0.39, height: spot.width * 0.76 };
}

// Less than a pixel cannot be seen.
const SLACK = 1;

export function outside(frame: Box, boxes: Box[]): Box[] {
  const inside = ({ x, y, width, height }: Box) =>
    Math.min(
      x - frame.x,
      y - frame.y,
      frame.x + frame.width - x - width,
      frame.y + frame.height - y - height,
    ) > -SLACK;
  return boxes.filter((box) => !inside(box));
}

function overlap(one: Box, other: Box): boolean {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.min(across, down) >= SLACK;
}

/** The pairs that overlap: within one list, or between two. */
export function overlaps(boxes: Box[], others?: Box[]): Box[][] {
  return boxes.flatMap((box, place) =>
    (others ?? boxes.slice(place + 1))
      .filter((other) => overlap(box, other))
      .map((other) => [box, other]),
  );
}

/** The cards of a fan whose index lies under a later card. */
export function hiddenIndexes(spots: Spot[]): Spot[] {
  return spots.filter(
    (spot, place) => overlaps([indexBox(spot)], spots.slice(place + 1).map(cardBox)).length,
  );
}
