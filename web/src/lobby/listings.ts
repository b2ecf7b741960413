import type { Listing } from "../wire/replies";

export type ListName = "waiting" | "practice" | "finished";

/** Whether other people wait for the player's move. Bots do not mind waiting. */
export function isUrgent({ seat, your_turn, summary }: Listing): boolean {
  const isCompany = (name: string | null, number: number) =>
    name !== null && number !== seat && !summary.former.includes(number);
  return your_turn && summary.names.some(isCompany);
}

/** A player's tables, as the first page lists them: the urgent ones first, the rest as they came. */
export function byList(all: Listing[]): Record<ListName, Listing[]> {
  const sorted = [...all.filter(isUrgent), ...all.filter((listing) => !isUrgent(listing))];
  const matches = sorted.filter(({ summary }) => !summary.practice);
  return {
    waiting: matches.filter(({ summary }) => summary.phase !== "over"),
    practice: sorted.filter(({ summary }) => summary.practice),
    finished: matches.filter(({ summary }) => summary.phase === "over"),
  };
}
