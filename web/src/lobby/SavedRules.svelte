<!-- The house rules that the player has kept under a name. -->
<script lang="ts">
import { tick } from "svelte";
import type { RulesChoice } from "../lib/prefs.svelte";
import { Removals } from "../lib/removals.svelte";
import { ignoreSecondTap } from "../lib/taps";
import { t } from "../lib/texts";
import { changeMe, me } from "../player/me.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import Removed from "../ui/Removed.svelte";
import type { SavedRules } from "../wire/players";
import { sameRules } from "./naming";

interface Props {
  game: string;
  choice: RulesChoice;
  onpick: (choice: RulesChoice) => void;
}

const { game, choice, onpick }: Props = $props();

const removals = new Removals<SavedRules>(
  ({ name }) => name,
  (rules, removed) =>
    changeMe(
      removed ? { type: "drop-rules", game, name: rules.name } : { type: "save-rules", ...rules },
    ),
);
const listed = $derived(removals.among(me.saved_rules.filter((saved) => saved.game === game)));

let list: HTMLElement | undefined = $state();

/** Brings new rules into sight. If their name was just removed, they take its place. */
export async function noteSaved(name: string): Promise<void> {
  removals.forget(name);
  await tick();
  const rows = list?.querySelectorAll(":scope > .row");
  rows?.[listed.findIndex((saved) => saved.name === name)]?.querySelector("button")?.focus();
}
</script>

{#if listed.length}
  <section class="stack" bind:this={list} onclickcapture={ignoreSecondTap}>
    <h3>{t("saved-rules")}</h3>
    {#each listed as saved, place (saved.name)}
      {const { name, preset, options } = $derived(saved)}
      {const chosen = $derived(sameRules(game, saved, choice))}
      <div class="row">
        {#if removals.has(saved)}
          <Removed {name} onundo={() => removals.restore(saved)} />
        {:else}
          <button type="button" class="button grow" aria-pressed={chosen} onclick={() => onpick({ preset, options })}>
            {#if chosen}<Icon name="check" size={18} />{/if}<bdi class="clip">{name}</bdi>
          </button>
          <IconButton icon="close" label={t("saved-rules.forget", { name })} onclick={() => removals.remove(saved, place)} />
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
section {
  gap: 6px;
}
[aria-pressed="true"] {
  color: white;
  background: var(--green);
}
</style>
