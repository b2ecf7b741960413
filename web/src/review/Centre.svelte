<!-- What belongs to no seat: the state of the deal, its piles and its calls. -->
<script lang="ts">
import { phrase } from "../coach/phrase";
import Call from "../games/bridge/Call.svelte";
import { t } from "../lib/texts";
import type { Seating } from "../table/game";
import type { Diagram } from "../wire/review";
import Spread from "./Spread.svelte";

interface Props {
  diagram: Diagram;
  table: Seating;
  open: boolean;
  width: number;
  height: number;
}

const { diagram, table, ...cards }: Props = $props();
// A printed auction starts from West.
const COLUMNS = [3, 0, 1, 2];
</script>

{#each diagram.piles as pile}
  <div class="pile">
    <p class="muted clip">{phrase(pile.label, table)}</p>
    <Spread of={pile.cards} {...cards} />
  </div>
{/each}
{#if diagram.auction}
  <div class="auction paper">
    {#each COLUMNS as seat}<span class="muted">{t(`bridge-seat-${seat}`)}</span>{/each}
    {#each { length: COLUMNS.indexOf(diagram.auction.dealer) } as _}<span></span>{/each}
    {#each diagram.auction.calls as call}<Call {call} />{/each}
  </div>
{/if}

<style>
.pile {
  min-width: 0;
}
p {
  font-size: 0.8rem;
}
.auction {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(4, 1fr);
  max-width: 340px;
  padding: 3px 6px;
  border-radius: 10px;
  font-size: 0.875rem;
  line-height: 1.25;
  text-align: center;
}
</style>
