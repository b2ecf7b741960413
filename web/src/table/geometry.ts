// What every table measures with, in pixels.

export interface Point {
  x: number;
  y: number;
}

/** A card's centre, tilt in degrees, and width. */
export interface Spot extends Point {
  angle: number;
  width: number;
}

/** `x` and `y` are its top left. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type Shape = "tall" | "low" | "roomy";

export const CARD_RATIO = 1.4;

export function shapeOf(width: number, height: number): Shape {
  if (height < 480 && width > height) return "low";
  return width < 700 ? "tall" : "roomy";
}

/** `count` points spread evenly between two ends, and clear of both. */
export function spread(count: number, from: number, to: number): number[] {
  return Array.from({ length: count }, (_, i) => from + ((to - from) * (i + 0.5)) / count);
}
