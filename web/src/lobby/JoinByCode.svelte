<script lang="ts">
import { tick } from "svelte";
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";

const attempts = new Attempts();
let asking = $state(false);
let typed = $state("");
let field: HTMLInputElement | undefined = $state();
const digits = $derived(typed.replace(/\D/g, ""));

async function ask() {
  asking = true;
  await tick();
  field?.select();
}

function join(event: SubmitEvent) {
  event.preventDefault();
  attempts.run(async () => go(`t/${await api<string>(`codes/${digits}`)}`));
}
</script>

<button type="button" class="button small" onclick={ask}>{t("have-a-code")}</button>
{#if asking}
  <Dialog title={t("have-a-code.title")} onclose={() => (asking = false)}>
    <label for="code">{t("have-a-code.how")}</label>
    <form class="row" onsubmit={join}>
      <input id="code" class="field grow" inputmode="numeric" autocomplete="off" placeholder="000 000" bind:this={field} bind:value={typed} />
      <button class="button primary" disabled={!digits}>{t("join")}</button>
    </form>
  </Dialog>
{/if}

<style>
.small {
  border-color: var(--gold);
  color: var(--gold);
}
@media (max-width: 359px) {
  .small {
    max-width: 7.5em;
  }
}
input {
  font-size: 1.4rem;
  font-weight: 600;
  text-align: center;
}
</style>
