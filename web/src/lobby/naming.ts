import { differences, same } from "../lib/options";
import type { RulesChoice } from "../lib/prefs.svelte";
import { t } from "../lib/texts";
import { me } from "../player/me.svelte";

/** The options that a choice changes from its preset. */
export function changesOf(game: string, { preset, options }: RulesChoice): RulesChoice["options"] {
  return Object.fromEntries(
    differences(game, options, preset).map((name) => [name, options[name]]),
  );
}

export function sameRules(game: string, one: RulesChoice, other: RulesChoice): boolean {
  return one.preset === other.preset && same(changesOf(game, one), changesOf(game, other));
}

/** The name under which the player saved these rules, or else their preset's. */
export function rulesName(game: string, choice: RulesChoice): string {
  const saved = me.saved_rules.find((one) => one.game === game && sameRules(game, one, choice));
  const changes = Object.keys(changesOf(game, choice)).length;
  return (
    saved?.name ?? t("rules-changed", { preset: t(`${game}-preset-${choice.preset}`), changes })
  );
}
