<!-- A few cards as a picture. -->
<script lang="ts">
import Card from "./Card.svelte";

const { cards, width }: { cards: (string | null)[]; width: number } = $props();
</script>

<div class="fan" style:width="{width * 2.2}px" style:height="{width * 1.6}px">
  {#each cards as card, place}
    <div class="card" style:transform="rotate({(place - (cards.length - 1) / 2) * 14}deg)">
      <Card {card} {width} />
    </div>
  {/each}
</div>

<style>
.fan {
  display: grid;
  flex: none;
  place-items: start center;
}
.card {
  grid-area: 1 / 1;
  transform-origin: 50% var(--pivot, 115%);
}
</style>
