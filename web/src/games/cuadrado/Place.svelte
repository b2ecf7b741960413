<!-- A box the size of a card, at a spot on the table. Its child fills it. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { CARD_RATIO, type Spot } from "../../table/geometry";

const { spot, z, children }: { spot: Spot; z?: number; children: Snippet } = $props();
</script>

<div
  class="pinned"
  style:left="{spot.x}px"
  style:top="{spot.y}px"
  style:width="{spot.width}px"
  style:height="{spot.width * CARD_RATIO}px"
  style:z-index={z}
>
  {@render children()}
</div>

<style>
div {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
