<!-- What belongs to no seat: the piles, and whatever the game adds. -->
<script lang="ts">
import { phrase } from "../coach/phrase";
import { gameModule } from "../games";
import type { Seating } from "../table/types";
import type { Diagram } from "../wire/review";
import CardRow from "./CardRow.svelte";

interface Props {
  diagram: Diagram;
  table: Seating;
  open: boolean;
  width: number;
  height: number;
}

const { diagram, table, ...cards }: Props = $props();
const ReviewCentre = $derived(gameModule(table.game).coach?.ReviewCentre);
</script>

{#each diagram.piles as pile}
  <div class="pile">
    <p class="muted clip">{phrase(pile.label, table)}</p>
    <CardRow of={pile.cards} {...cards} />
  </div>
{/each}
{#if ReviewCentre}<ReviewCentre {diagram} />{/if}

<style>
.pile {
  min-width: 0;
}
p {
  font-size: 0.8rem;
}
</style>
