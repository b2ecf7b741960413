import { figure, language, t } from "../lib/texts";
import type { DealResult, ListedDeal } from "../wire/daily";

const SQUARES = 5;

/** A day is UTC's, wherever it is read. */
export function dayName(day: string, month: "short" | "long" = "short"): string {
  return new Date(day).toLocaleDateString(language(), { day: "numeric", month, timeZone: "UTC" });
}

export function wholeAccuracy(accuracy: number | null): string {
  return accuracy === null ? "–" : String(Math.round(accuracy));
}

export function pointsOf(score: number): string {
  return t("daily-figures.points", { points: figure(score), count: Math.abs(score) });
}

export function figuresOf({ score, expert, accuracy }: ListedDeal): string[] {
  return [
    score !== null && pointsOf(score),
    expert !== null && t("daily-figures.expert", { points: figure(expert) }),
    accuracy !== null && t("daily-figures.accuracy", { accuracy: wholeAccuracy(accuracy) }),
  ].filter((part) => part !== false);
}

export function againstExpert({ own, expert, lowest_wins }: DealResult) {
  if (expert === null) return undefined;
  if (own.score === expert) return "level";
  return own.score < expert === lowest_wins ? "ahead" : "behind";
}

/** It has no score, which would tell of a moon, a nil or a contract. */
export function shareLine(result: DealResult, day: string): string {
  const [{ accuracy }, { days }, versus] = [result.own, result.streak, againstExpert(result)];
  const filled = Math.round(((accuracy ?? 0) * SQUARES) / 100);
  const squares = "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
  return [
    t("daily-share", { game: t(result.game), date: dayName(day) }),
    accuracy !== null &&
      `${squares} ${t("daily-figures.accuracy", { accuracy: wholeAccuracy(accuracy) })}`,
    versus && t(`daily-share.${versus}`),
    days > 1 && `🔥${days}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The app's own address for one of its pages. A room is asked for its links. */
export function appLink(href: string): string {
  return new URL(href, document.baseURI).href;
}
