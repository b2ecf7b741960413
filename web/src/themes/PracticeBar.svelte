<!-- Names the theme above a practice table, for whoever wants a new deal before this one ends. -->
<script lang="ts">
import { has, loadTexts, t } from "../lib/texts";
import Docked from "../table/Docked.svelte";
import AnotherDeal from "./AnotherDeal.svelte";

const { theme }: { theme: string } = $props();
</script>

{#await loadTexts("themes") then}
  {#if has(`theme-${theme}`)}
    <Docked idle>
      <div class="row"><strong class="clip">{t(`theme-${theme}`)}</strong><AnotherDeal {theme} small /></div>
    </Docked>
  {/if}
{/await}

<style>
div {
  justify-content: center;
  white-space: nowrap;
}
div > :global(button) {
  pointer-events: auto;
}
</style>
