import { SYMBOLS } from "../../lib/cards";
import { addTextFunction, figure, t } from "../../lib/texts";
import type { BridgeView, CallExplanation, Contract, Result, Span } from "../../wire/bridge";

export const STRAINS = ["C", "D", "H", "S", "NT"];

/** By seat, as the names of CSS classes and grid areas. */
export const COMPASS = ["north", "east", "south", "west"];

export function isRed(strain: string): boolean {
  return strain === "H" || strain === "D";
}

export function seatLabel(seat: number): string {
  return t(`bridge-seat-${seat}`);
}

export function sideLabel(side: number): string {
  return t(`bridge-side-${side}`);
}

/** `vulnerable` is by side. */
export function vulnerableLabel(vulnerable: boolean[]): string {
  const count = vulnerable.filter(Boolean).length;
  return t("bridge-vulnerable", { count, side: sideLabel(vulnerable[0] ? 0 : 1) });
}

export function tricksLabel({ trick_winners }: BridgeView, sides: number[]): string {
  const [ours, theirs] = sides.map(
    (side) => trick_winners.filter((winner) => winner % 2 === side).length,
  );
  return t("bridge-tricks", { ours, theirs });
}

export function dealLabel({ rules, deal }: BridgeView): string {
  if (rules.scoring === "duplicate") return t("bridge-board", { number: rules.board + deal - 1 });
  return t("bridge-deal", { number: deal, of: rules.deals ?? 0 });
}

export function strainLabel(strain: string): string {
  return SYMBOLS[strain] ?? t("bridge-notrump");
}

export function callName(call: string): string {
  return /^\d/.test(call) ? call[0] + strainLabel(call.slice(1)) : t(`bridge-call.${call}`);
}

addTextFunction("CALL", callName);

export function contractLabel({ level, strain, doubled }: Contract): string {
  return `${level}${strainLabel(strain)}${"×".repeat(doubled)}`;
}

export function northSouthScore(score: number): string {
  return `${sideLabel(0)} ${figure(score, true)}`;
}

/** Tricks over or under the contract, as a scorer writes them. */
export function marginLabel(level: number, tricks: number): string {
  const extra = tricks - level - 6;
  return extra ? figure(extra, true) : "=";
}

export function resultLabel({ contract, tricks }: Pick<Result, "contract" | "tricks">): string {
  if (!contract) return t("bridge-passed-out");
  const margin = marginLabel(contract.level, tricks);
  return `${contractLabel(contract)} ${seatLabel(contract.declarer)} ${margin}`;
}

export function isSlam({ contract, tricks }: Result): boolean {
  return !!contract && contract.level >= 6 && tricks >= contract.level + 6;
}

function spanLabel({ of, least, most }: Span): string {
  const range = most === null ? `${least}+` : least === most ? `${least}` : `${least}–${most}`;
  return SYMBOLS[of] ? `${range} ${SYMBOLS[of]}` : t(`bridge-gloss.${of}`, { range });
}

function leewayLabel({ spare_points: points, spare_cards: cards }: CallExplanation): string[] {
  const kind = points && cards ? "both" : points ? "points" : cards && "cards";
  return kind ? [t(`bridge-gloss.spare-${kind}`, { points })] : [];
}

export function explanationDetails(explanation: CallExplanation): string {
  const { spans, balanced, force, artificial } = explanation;
  const flags = [balanced && "balanced", artificial && "artificial", force !== "none" && force];
  const words = flags.filter(Boolean).map((flag) => t(`bridge-gloss.${flag}`));
  return [...spans.map(spanLabel), ...words, ...leewayLabel(explanation)].join(" · ");
}
