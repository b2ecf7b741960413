import type { Figure } from "../../learn/figures";
import { ORDER } from "../../table/tricks/figures";
import type { HeartsRules } from "../../wire/hearts";

const VALUES = {
  classic: "2H=1 9H=1 AH=1 QS=13",
  maria: "9H=1 QS=13 KS=10 AS=7",
  spot: "2H=2 9H=9 AH=14 QS=25",
};

export function figures({ scoring, bonus, seats }: HeartsRules): Figure[] {
  const values = { name: "values", cards: VALUES[scoring] + (bonus ? ` ${bonus}=−10` : "") };
  if (seats > 5) return [values, ORDER, { name: "cancelled", cards: "7C KC 9C! KC 2C AD" }];
  const trick = ["KC!", "AD", "7C", "9C", "3C"].slice(0, seats).join(" ");
  return [values, ORDER, { name: "trick", cards: trick }];
}
