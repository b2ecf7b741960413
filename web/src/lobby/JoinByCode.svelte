<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";

let typed = $state("");
const digits = $derived(typed.replace(/\D/g, ""));

async function join(event: SubmitEvent) {
  event.preventDefault();
  try {
    go(`t/${await api<string>(`codes/${digits}`)}`);
  } catch (error) {
    say(explain(error));
  }
}
</script>

<form class="row" onsubmit={join}>
  <label for="code" class="grow">{t("have-a-code")}</label>
  <input id="code" class="field" inputmode="numeric" autocomplete="off" placeholder="000 000" bind:value={typed} />
  <button class="button" disabled={!digits}>{t("join")}</button>
</form>

<style>
form {
  padding: 10px 12px 10px 16px;
  border-radius: 18px;
  background: var(--glass);
  line-height: 1.2;
}
input {
  width: 104px;
  padding: 0;
  font-weight: 600;
  text-align: center;
}
</style>
