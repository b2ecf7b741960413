<script lang="ts">
import { cardName, figure, t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import { labelOf } from "../../table/names";
import Portrait from "../../table/Portrait.svelte";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import Card from "../../ui/Card.svelte";
import type { Cuadrado } from "./types";

const { table, view }: ScoresProps<Cuadrado> = $props();
const { sheet, scores, squares, phase } = $derived(view);
const points = $derived(
  (phase === "score" || phase === "over") && squares[0].length ? sheet[sheet.length - 1] : [],
);
const order = $derived(points.map((_, seat) => seat).sort((a, b) => points[a] - points[b]));
</script>

{#if sheet.length > 1 || !order.length}
  <ScoreGrid {table} deals={sheet.map((line) => ({ points: line }))} totals={scores} />
{/if}
{#if sheet.length > 1 && order.length}<h3>{t("cuadrado-last-deal")}</h3>{/if}
{#each order as seat (seat)}
  <div class="row" data-seat={seat}>
    <Portrait {table} {seat} size={26} />
    <bdi class="grow clip">{labelOf(table, seat)}</bdi>
    <div class="cards">
      {#each squares[seat] as { card }}
        {#if card}<span role="img" aria-label={cardName(card)}><Card {card} width={30} /></span>{/if}
      {/each}
    </div>
    <strong>{figure(points[seat])}</strong>
  </div>
{/each}

<style>
h3 {
  margin-top: 14px;
  font-size: 1rem;
}
.row {
  min-height: 51px;
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}
bdi {
  min-width: 64px;
  font-weight: 600;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 3px;
}
strong {
  flex: none;
  min-width: 1.5em;
  text-align: right;
  font-size: 1.25rem;
}
</style>
