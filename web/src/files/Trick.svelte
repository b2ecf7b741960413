<!-- The middle of a board's diagram: the trick in play or, before the lead, the latest calls. -->
<script lang="ts">
import Call from "../games/bridge/Call.svelte";
import { COMPASS, seatLabel } from "../games/bridge/words";
import { cardName } from "../lib/texts";
import Card from "../ui/Card.svelte";
import type { BoardPosition } from "./replay.svelte";

const { dealer, position }: { dealer: number; position: BoardPosition } = $props();

let width = $state(0);

const { calls, played, leaders } = $derived(position);
// A finished trick stays in sight until the next lead.
const number = $derived(Math.max(0, Math.ceil(played.length / 4) - 1));
const trick = $derived(played.slice(4 * number));
</script>

<div class="middle" bind:clientWidth={width}>
  {#each trick as card, order (card)}
    {const seat = $derived((leaders[number] + order) % 4)}
    <div class={["pinned", COMPASS[seat], { won: seat === leaders[number + 1] }]} role="img" aria-label="{seatLabel(seat)}: {cardName(card)}" data-card={card}>
      <Card {card} width={width * 0.4} />
    </div>
  {/each}
  {#if !leaders.length}
    {#each calls as call, place}
      {#if place >= calls.length - 3}
        <div class={["pinned", "call", "paper", COMPASS[(dealer + place) % 4]]}><Call {call} /></div>
      {/if}
    {/each}
  {/if}
</div>

<style>
.middle {
  position: relative;
  grid-area: middle;
  aspect-ratio: 1;
}
.pinned {
  top: 50%;
  left: 50%;
  border-radius: 0.3em;
}
/* Stacked so that no card covers another's index. */
.north {
  top: 28%;
}
.south {
  z-index: 3;
  top: 72%;
}
.west {
  z-index: 1;
  left: 24%;
}
.east {
  z-index: 2;
  left: 76%;
}
.won {
  box-shadow: 0 0 0 3px var(--gold);
}
.call {
  padding: 0 0.3em;
  font-size: 0.85em;
}
</style>
