import type { Spot } from "./geometry";

/** A card on the felt. While its key lasts, it glides to wherever it is put. */
export interface Sprite extends Spot {
  key: string;
  /** Null is face down. */
  card: string | null;
  z: number;
  /** Where it flies in from when it first appears, and after how long. */
  from?: Spot;
  delayMs?: number;
  flightMs?: number;
  /** Whether it is seen to turn over when its face changes. */
  flips?: boolean;
  mark?: "dimmed" | "lifted" | "winning" | "cancelled" | "moved";
  /** A few characters shown on the card. */
  tag?: string;
  /** Marked as the first card of its trick. */
  led?: boolean;
  isNew?: boolean;
  /** Pointed at, by a hint or a lesson. */
  suggested?: boolean;
  label?: string;
  /** What tests and styles find it by. */
  role?: string;
  ontap?: (touch: boolean, at: number) => void;
}
