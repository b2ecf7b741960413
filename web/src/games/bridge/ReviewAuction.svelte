<script lang="ts">
import type { Diagram } from "../../wire/review";
import AuctionGrid from "./AuctionGrid.svelte";

const { diagram }: { diagram: Diagram } = $props();
</script>

{#if diagram.auction}
  <div class="paper"><AuctionGrid {...diagram.auction} /></div>
{/if}

<style>
div {
  flex: 1;
  max-width: 340px;
  padding: 4px;
  border-radius: 10px;
  font-size: 0.875rem;
}
</style>
