import type { AnyView, GameTypes } from "../types";
import type { PlayedCard } from "./scene";

/** The fields that shared code reads of a trick game's `played` and `trick-ended` facts. */
interface TrickFact {
  kind: string;
  seat?: number;
  trick?: PlayedCard[];
  winner?: number | null;
  cancelled?: string[];
}

export type TrickGame = GameTypes<AnyView, TrickFact>;
