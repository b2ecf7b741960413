import { backend, IN_APP } from "../lib/backend";
import { me } from "../player/me.svelte";
import { transfer } from "../player/transfer.svelte";
import type { Due } from "../wire/puzzles";
import { askPuzzles } from "./asking";

// The app's one worker is left free for whoever taps Play at once.
const PAUSE_MS = IN_APP ? 2000 : 0;

/** The puzzles for today, for a component that only points at them: none, if it cannot tell. */
export function dueToday(): { ids: string[] } {
  const due = $state({ ids: [] as string[] });
  let timer: ReturnType<typeof setTimeout>;

  async function ask() {
    const isStarting = backend.lastAnswer?.("tables");
    if (isStarting) timer = setTimeout(ask, PAUSE_MS);
    else due.ids = (await askPuzzles<Due>("/due").catch(() => undefined))?.today ?? [];
  }

  $effect(() => {
    void transfer.imports;
    if (!me.person.new) timer = setTimeout(ask, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return due;
}
