import { callLabel, SYMBOLS } from "../../lib/cards";
import { t } from "../../lib/texts";
import type { Contract, Gloss, Result, Span } from "../../wire/bridge";

export function strainLabel(strain: string): string {
  return SYMBOLS[strain] ?? t("bridge-notrump");
}

export function callName(call: string): string {
  return /^\d/.test(call) ? callLabel(call, t("bridge-notrump")) : t(`bridge-call.${call}`);
}

export function contractLabel({ level, strain, doubled }: Contract): string {
  return `${level}${strainLabel(strain)}${"×".repeat(doubled)}`;
}

export function resultLabel({ contract, tricks }: Result): string {
  if (!contract) return t("bridge-passed-out");
  const extra = tricks - contract.level - 6;
  const outcome = extra > 0 ? `+${extra}` : extra < 0 ? `−${-extra}` : "=";
  return `${contractLabel(contract)} ${t(`bridge-seat-${contract.declarer}`)} ${outcome}`;
}

export function isSlam({ contract, tricks }: Result): boolean {
  return !!contract && contract.level >= 6 && tricks >= contract.level + 6;
}

function spanLabel({ of, least, most }: Span): string {
  const range = most === null ? `${least}+` : least === most ? `${least}` : `${least}–${most}`;
  return SYMBOLS[of] ? `${range} ${SYMBOLS[of]}` : t(`bridge-gloss.${of}`, { range });
}

function leewayLabel({ spare_points: points, spare_cards: cards }: Gloss): string[] {
  const kind = points && cards ? "both" : points ? "points" : cards && "cards";
  return kind ? [t(`bridge-gloss.spare-${kind}`, { points })] : [];
}

export function glossDetails(gloss: Gloss): string {
  const { spans, balanced, force, artificial } = gloss;
  const flags = [balanced && "balanced", artificial && "artificial", force !== "none" && force];
  const words = flags.filter(Boolean).map((flag) => t(`bridge-gloss.${flag}`));
  return [...spans.map(spanLabel), ...words, ...leewayLabel(gloss)].join(" · ");
}
