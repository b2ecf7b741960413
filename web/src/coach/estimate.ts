import { language } from "../lib/texts";

/** An estimate is not worth more than two figures, or than a whole point. */
export function rounded(points: number): number {
  return Math.abs(points) < 10 ? Math.round(points * 10) / 10 : Math.round(points);
}

export function estimate(points: number): string {
  // Adding zero turns a negative zero into a plain one.
  return (rounded(points) + 0).toLocaleString(language(), { useGrouping: false }).replace("-", "−");
}
