<!-- A page with one thing to say, under a few cards. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Fan from "./Fan.svelte";
import LanguageButton from "./LanguageButton.svelte";

const { children }: { children: Snippet } = $props();
</script>

<svelte:head><title>Tapete</title></svelte:head>

<main class="screen">
  <Fan cards={[null, null, null]} width={72} />
  {@render children()}
  <LanguageButton />
</main>

<style>
main {
  display: grid;
  grid-template-columns: minmax(0, 420px);
  place-content: center;
  justify-items: center;
  gap: clamp(8px, 2.4vh, 16px);
  padding: 14px;
  text-align: center;
}
</style>
