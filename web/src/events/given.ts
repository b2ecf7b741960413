// Boards that an event takes from a file.
import type { Board } from "../wire/event-requests";

export interface GivenBoard {
  number: number;
  dealer: number;
  vulnerable: Board["vulnerable"];
  hands: string[][];
}

/** A file may hold a board once for each table, and two sessions may share their numbers. */
export function distinct(given: GivenBoard[]): Board[] {
  const byCards = new Map<string, Board>();
  for (const { number, dealer, vulnerable, hands } of given) {
    const cards = hands.map((hand) => [...hand].sort().join(" "));
    const key = [...cards].sort().join();
    if (!byCards.has(key)) byCards.set(key, { number, dealer, vulnerable, pack: cards.join(" ") });
  }
  const boards = [...byCards.values()];
  const clash = new Set(boards.map(({ number }) => number)).size < boards.length;
  return clash ? boards.map((board, place) => ({ ...board, number: place + 1 })) : boards;
}
