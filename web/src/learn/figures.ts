// The card pictures of the rules pages. Each has a caption, `figure-<game>.<name>`.
import type { HeartsRules } from "../wire/hearts";

export interface Figure {
  name: string;
  /** Cards in a row: `--` lies face down, `QS=13` has a label, and `KC!` is the one that wins. */
  cards: string;
  columns?: number;
}

const HEARTS_VALUES = {
  classic: "2H=1 9H=1 AH=1 QS=13",
  maria: "9H=1 QS=13 KS=10 AS=7",
  spot: "2H=2 9H=9 AH=14 QS=25",
};

const ORDER = { name: "order", cards: "AD KD QD JD TD 2D" };
const TRICK = { name: "trick", cards: "7C KC! AD 9C" };
const TRUMP = { name: "trump", cards: "KH AH 2S! 5H" };

function hearts(options: Record<string, unknown>): Figure[] {
  const { scoring, bonus, seats } = options as unknown as HeartsRules;
  const values = { name: "values", cards: HEARTS_VALUES[scoring] + (bonus ? ` ${bonus}=−10` : "") };
  if (seats > 5) return [values, ORDER, { name: "cancelled", cards: "7C KC 9C! KC 2C AD" }];
  const trick = ["KC!", "AD", "7C", "9C", "3C"].slice(0, seats).join(" ");
  return [values, ORDER, { name: "trick", cards: trick }];
}

export const FIGURES: Record<string, (options: Record<string, unknown>) => Figure[]> = {
  hearts,
  cuadrado: () => [
    { name: "square", cards: "-- -- 7S 3H", columns: 2 },
    { name: "values", cards: "KH=−5 JK=−1 AC=1 JD=10 QC=11 KS=12" },
    { name: "powers", cards: "9D JS QH" },
    { name: "snap", cards: "KS KD" },
  ],
  bridge: () => [
    ORDER,
    TRICK,
    TRUMP,
    { name: "points", cards: "AS=4 KH=3 QC=2 JD=1" },
    { name: "suits", cards: "2C=20 2D=20 2H=30 2S=30" },
  ],
  spades: () => [ORDER, TRICK, TRUMP],
};
