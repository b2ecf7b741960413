<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { cardName, t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import type { Figure } from "./figures";

const { figure, caption }: { figure: Figure; caption: string } = $props();
const cards = $derived(
  figure.cards.split(" ").map((word) => ({
    card: word.startsWith("--") ? null : word.slice(0, 2),
    label: word.endsWith("!") ? t("guide.wins") : word.slice(3),
  })),
);
</script>

<figure>
  <div class="cards" style:--columns={figure.columns ?? cards.length}>
    {#each cards as { card, label }}
      <div>
        <Card {card} width={cards.length > 4 || figure.columns ? 42 : 56} />
        <span class="unseen">{card ? cardName(card) : t("guide.face-down")}</span>
        {#if label}<b>{label}</b>{/if}
      </div>
    {/each}
  </div>
  <figcaption><CardText text={caption} /></figcaption>
</figure>

<style>
figure {
  display: grid;
  align-content: start;
  gap: 6px;
  margin: 0;
}
.cards {
  display: grid;
  grid-template-columns: repeat(var(--columns), auto);
  place-content: center;
  gap: 5px;
  min-height: 126px;
  padding: 12px 4px;
  border-radius: 12px;
  color: var(--gold);
  background: var(--green);
  text-align: center;
}
figcaption {
  font-size: 0.92rem;
}
</style>
