// The way to the page `handout`, which prints whatever set was last handed to it.
import { go, route } from "../lib/router.svelte";
import { read, write } from "../lib/storage";
import type { BoardSet } from "./boards";

const KEY = "tapete-handout";

/** The handout's arrow leads back to the page that is open now. */
export function openHandout(set: BoardSet): void {
  const query = String(new URLSearchParams(route.query));
  write(KEY, { ...set, from: `${route.path}${query && `?${query}`}` });
  go("handout");
}

export function lastHandout(): (BoardSet & { from: string }) | null {
  return read(KEY);
}
