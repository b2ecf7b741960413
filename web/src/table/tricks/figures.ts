// The pictures that trick-taking games share on their pages of rules.
import type { Figure } from "../../learn/figures";

export const ORDER: Figure = { name: "order", cards: "AD KD QD JD TD 2D" };
export const TRICK: Figure = { name: "trick", cards: "7C KC! AD 9C" };
export const TRUMP: Figure = { name: "trump", cards: "KH AH 2S! 5H" };
