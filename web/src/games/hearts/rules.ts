import { valueLabel } from "../../lib/options";
import { t } from "../../lib/texts";
import type { HeartsRules } from "../../wire/hearts";

/** The rules as this table has set them. Each sentence is shown only where it holds. */
export function rules(set: HeartsRules): string[] {
  const { seats, target, scoring, moon } = set;
  const details = {
    seats,
    target,
    scoring,
    moon,
    deals: set.deals ?? 0,
    bonus: set.bonus ?? "JD",
    cycle: valueLabel("passing", set.passing),
  };
  const spare = seats > 2 && (52 * (seats > 5 ? 2 : 1)) % seats > 0;
  const passes = set.passing.some((direction) => direction !== "hold");
  const paragraphs: Record<string, unknown>[] = [
    { aim: true, bonus: set.bonus },
    { dead: seats === 2, packs: seats > 5, [set.spare]: spare },
    { pass: passes, hold: passes && set.passing.includes("hold"), "no-pass": !passes },
    { [`opening-${set.opening}`]: true, tricks: true, first: !set.first_trick_points },
    {
      breaking: set.must_break_hearts,
      "queen-breaks": set.must_break_hearts && set.queen_breaks_hearts,
      "queen-first": set.must_break_hearts && !set.heart_lead_with_queen,
    },
    { moon: moon !== "off", "moon-bonus": moon !== "off" && set.moon_needs_bonus },
    { end: true, deals: set.deals },
    { names: true },
  ];
  const sentences = (paragraph: Record<string, unknown>) =>
    Object.keys(paragraph)
      .filter((name) => paragraph[name])
      .map((name) => t(`hearts-rules.${name}`, details));
  return paragraphs.map((paragraph) => sentences(paragraph).join(" ")).filter(Boolean);
}
