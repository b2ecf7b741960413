// The way to the page `handout`, which prints whatever set was last handed to it.
import { go, route } from "../lib/router.svelte";
import { read, write } from "../lib/storage";
import type { BoardSet } from "./boards";
import { boardsKey } from "./kept";

/** The handout's arrow leads back to the page that is open now. */
export function openHandout(set: BoardSet): void {
  const query = String(new URLSearchParams(route.query));
  write(boardsKey("handout"), { ...set, from: `${route.path}${query && `?${query}`}` });
  go("handout");
}

export function lastHandout(): (BoardSet & { from: string }) | null {
  return read(boardsKey("handout"));
}
