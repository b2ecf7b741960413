<!-- House rules kept under a name, in this browser. -->
<script lang="ts">
import { prefs, type RulesChoice } from "../lib/prefs.svelte";
import { t } from "../lib/texts";
import IconButton from "../ui/IconButton.svelte";

interface Props {
  game: string;
  choice: RulesChoice;
  valid: boolean;
  onpick: (choice: RulesChoice) => void;
}

const { game, choice, valid, onpick }: Props = $props();
let typed = $state("");

function forget(name: string) {
  prefs.savedRules = prefs.savedRules.filter((saved) => saved.game !== game || saved.name !== name);
}

function save(event: SubmitEvent) {
  event.preventDefault();
  const name = typed.trim();
  forget(name);
  prefs.savedRules.push({ ...choice, game, name });
  typed = "";
}
</script>

<h3>{t("saved-rules")}</h3>
{#each prefs.savedRules.filter((saved) => saved.game === game) as { name, preset, options } (name)}
  <div class="row">
    <button type="button" class="button grow" onclick={() => onpick({ preset, options })}>
      <span class="clip">{name}</span>
    </button>
    <IconButton icon="close" label={t("saved-rules.forget", { name })} onclick={() => forget(name)} />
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
