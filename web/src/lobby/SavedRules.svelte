<!-- House rules kept under a name by the player. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import type { RulesChoice } from "../lib/prefs.svelte";
import { Removals } from "../lib/removals.svelte";
import { t } from "../lib/texts";
import { changeMe, me } from "../player/me.svelte";
import IconButton from "../ui/IconButton.svelte";
import Removed from "../ui/Removed.svelte";
import type { SavedRules } from "../wire/players";

interface Props {
  game: string;
  choice: RulesChoice;
  valid: boolean;
  onpick: (choice: RulesChoice) => void;
}

const { game, choice, valid, onpick }: Props = $props();
let typed = $state("");

const attempts = new Attempts();
const removals = new Removals<SavedRules>(
  ({ name }) => name,
  (rules, removed) =>
    changeMe(
      removed ? { type: "drop-rules", game, name: rules.name } : { type: "save-rules", ...rules },
    ),
);
const listed = $derived(removals.among(me.saved_rules.filter((saved) => saved.game === game)));

function save(event: SubmitEvent) {
  event.preventDefault();
  const name = typed.trim();
  attempts.run(async () => {
    await changeMe({ type: "save-rules", game, name, ...choice });
    removals.forget(name);
    typed = "";
  });
}
</script>

<h3>{t("saved-rules")}</h3>
{#each listed as saved, place (saved.name)}
  {const { name, preset, options } = $derived(saved)}
  <div class="row">
    {#if removals.has(saved)}
      <Removed {name} onundo={() => removals.restore(saved)} />
    {:else}
      <button type="button" class="button grow" onclick={() => onpick({ preset, options })}>
        <span class="clip">{name}</span>
      </button>
      <IconButton icon="close" label={t("saved-rules.forget", { name })} onclick={() => removals.remove(saved, place)} />
    {/if}
  </div>
{/each}
<form class="row" onsubmit={save}>
  <input
    class="field grow"
    maxlength="40"
    placeholder={t("saved-rules.name")}
    aria-label={t("saved-rules.name")}
    bind:value={typed}
  />
  <button class="button" disabled={!valid || !typed.trim()}>{t("save")}</button>
</form>
