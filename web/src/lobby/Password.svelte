<script lang="ts">
import { api, explain } from "../lib/api";
import { t } from "../lib/texts";
import Fan from "../ui/Fan.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";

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

<svelte:head><title>Tapete</title></svelte:head>

<main>
  <Fan cards={[null, null, null]} width={84} />
  <form class="panel paper stack" onsubmit={enter}>
    <h1>Tapete</h1>
    <label for="password">{t("error-password-needed")}</label>
    <div class="row">
      <input id="password" class="field grow" type="password" autocomplete="current-password" bind:value={password} />
      <button class="button primary" disabled={!password}>{t("join")}</button>
    </div>
    {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
  </form>
  <LanguageButton />
</main>

<style>
main {
  display: grid;
  grid-template-columns: minmax(0, 380px);
  place-content: center;
  justify-items: center;
  gap: 16px;
  min-height: 100vh;
  padding: 14px;
  background: var(--felt);
}
form {
  width: 100%;
}
</style>
