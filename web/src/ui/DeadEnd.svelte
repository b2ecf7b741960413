<script lang="ts">
import { t } from "../lib/texts";
import Fan from "./Fan.svelte";

const { code, event }: { code: string; event?: string } = $props();
</script>

<svelte:head><title>Tapete</title></svelte:head>

<main>
  <Fan cards={[null, null, null]} width={84} />
  <h1>{t(code === "no-such-table" ? "dead-end-missing" : "dead-end")}</h1>
  <p>{t(`error-${code}`)}</p>
  <a class="button primary" href={event ? `t/${event}` : "./"}>{t(event ? "event.back" : "go-home")}</a>
</main>

<style>
main {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 16px;
  min-height: 100vh;
  padding: 24px;
  background: var(--felt);
  text-align: center;
}
p {
  max-width: 26em;
}
</style>
