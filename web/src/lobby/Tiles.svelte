<!-- Every game side by side, or two by two on an upright phone. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { room } from "../lib/room.svelte";
import type { GameInfo } from "../wire/replies";

const { tile }: { tile: Snippet<[GameInfo]> } = $props();
</script>

<div>
  {#each room.games as game (game.name)}{@render tile(game)}{/each}
</div>

<style>
div {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}
@media (min-width: 600px) {
  div {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
