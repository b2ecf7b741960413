<!-- Saves house rules under a name. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import type { RulesChoice } from "../lib/prefs.svelte";
import { t } from "../lib/texts";
import { changeMe, me } from "../player/me.svelte";

interface Props {
  game: string;
  choice: RulesChoice;
  valid: boolean;
  onsaved: (name: string) => void;
  oncancel: () => void;
}

const { game, choice, valid, onsaved, oncancel }: Props = $props();
const attempts = new Attempts();
let typed = $state("");
const name = $derived(typed.trim());
const taken = $derived(me.saved_rules.some((saved) => saved.game === game && saved.name === name));

function save(event: SubmitEvent) {
  event.preventDefault();
  const change = { type: "save-rules", game, name, ...choice } as const;
  attempts.run(async () => {
    await changeMe(change);
    onsaved(change.name);
  });
}
</script>

<form class="row wrap" onsubmit={save}>
  <input
    class="field"
    maxlength="40"
    placeholder={t("saved-rules.name")}
    aria-label={t("saved-rules.name")}
    bind:value={typed}
    {@attach (field) => field.focus()}
  />
  <button type="button" class="button" onclick={oncancel}>{t("cancel")}</button>
  <button class="button primary grow" disabled={!valid || !name}>{t(taken ? "saved-rules.replace" : "save")}</button>
</form>

<style>
input {
  width: 100%;
}
</style>
