import { api } from "../lib/api";
import { explainRules } from "../lib/options";
import { againstBots } from "../lib/prefs.svelte";
import { go } from "../lib/router.svelte";
import { say } from "../lib/toast.svelte";
import { me } from "../player/me.svelte";
import type { Settings } from "../wire/replies";
import type { HouseRules, NewTable } from "../wire/requests";

/** Goes to a new table, or says why there is none. With `start`, bots fill it and it deals. */
export async function openTable(rules: HouseRules, chosen: Settings, start: boolean) {
  const settings = start ? againstBots(chosen) : chosen;
  const table: NewTable = { rules, settings, name: me.person.name, start };
  try {
    go(`t/${await api<string>("tables", table)}`);
  } catch (error) {
    say(explainRules(rules.game, error));
  }
}
