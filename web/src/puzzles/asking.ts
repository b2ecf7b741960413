// The puzzles' routes, and the way from one puzzle to the next.

import { api } from "../lib/api";
import { go } from "../lib/router.svelte";
import type { Next } from "../wire/puzzles";

/** Which puzzles follow one another: with `due`, today's, and otherwise some of a game's stock. */
export type Series = Partial<Record<"due" | "game" | "habit" | "difficulty", string>>;

function queryOf(values: Record<string, string | undefined>): URLSearchParams {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value) as string[][]);
}

/** Each request says where the player's day begins. */
export function askPuzzles<Reply>(
  path: string,
  body?: unknown,
  query: Record<string, string | undefined> = {},
): Promise<Reply> {
  const utc_offset = String(-new Date().getTimezoneOffset());
  return api(`puzzles${path}?${queryOf({ ...query, utc_offset })}`, body);
}

/** The page of a puzzle or, with none, their list. */
export function pathOf(id: string | null, series: Series): string {
  return `puzzles${id ? `/${id}` : ""}?${queryOf(series)}`;
}

/** Goes to the list when no other is left, and says whether one was. */
export async function openNext(series: Series, after?: string): Promise<boolean> {
  const from = location.href;
  const { id } = await askPuzzles<Next>(
    "/next",
    undefined,
    series.due ? { after } : { ...series, after },
  );
  // Back leaves the puzzles, however many have been tried.
  if (location.href === from) go(pathOf(id, series), after !== undefined);
  return id !== null;
}
