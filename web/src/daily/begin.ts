import { api } from "../lib/api";
import { settingsFor } from "../lib/prefs.svelte";
import { go } from "../lib/router.svelte";
import type { Begun } from "../wire/daily";

/** Goes to the player's one table for a deal or, if they have finished it, to their result. */
export async function begin(path: string, game: string, replace = false): Promise<void> {
  const { key, table } = await api<Begun>(path, { speed: settingsFor(game).speed });
  go(table ? `t/${table}` : `result/${key}`, replace);
}
