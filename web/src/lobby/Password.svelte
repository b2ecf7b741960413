<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import MessagePage from "../ui/MessagePage.svelte";

let password = $state("");
let problem: unknown = $state();

async function enter(event: SubmitEvent) {
  event.preventDefault();
  try {
    await api("password", { password });
    location.reload();
  } catch (error) {
    problem = error;
  }
}
</script>

<MessagePage>
  <form class="panel paper stack" onsubmit={enter}>
    <h1>Tapete</h1>
    <label for="password">{t("error-password-needed")}</label>
    <div class="row">
      <input id="password" class="field grow" type="password" autocomplete="current-password" bind:value={password} {@attach (field) => field.focus()} />
      <button class="button primary" disabled={!password}>{t("join")}</button>
    </div>
    {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
  </form>
</MessagePage>

<style>
form {
  width: 100%;
}
</style>
