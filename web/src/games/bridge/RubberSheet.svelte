<!-- The paper sheet: entries grow away from the line, and each game is ruled off. -->
<script lang="ts">
import { figure, listOf, t } from "../../lib/texts";
import { labelOf, sideName, sidesFrom } from "../../table/names";
import type { Seating } from "../../table/types";
import type { Entry, Sheet } from "../../wire/bridge";

const { sheet, table }: { sheet: Sheet; table: Seating } = $props();
const sides = $derived(sidesFrom(table.your_seat));
const of = (side: number) => sheet.entries.filter((entry) => entry.side === side);
const partners = (side: number) =>
  table.your_seat === side + 2 ? [side + 2, side] : [side, side + 2];
const games = $derived(
  sheet.games.length +
    (sheet.over && sheet.entries.some(({ reason }) => reason === "rubber") ? 0 : 1),
);
</script>

{#snippet line({ points, reason, deal }: Entry)}
  <p class={{ latest: deal === sheet.results.length }}>
    <small>{t(`bridge-reason.${reason}`)}</small>{points}
  </p>
{/snippet}

<div class="sheet">
  {#each sides as side}
    <h3>{sideName(table, side)}<small class="clip">{listOf(partners(side).map((seat) => labelOf(table, seat)))}</small></h3>
  {/each}
  {#each sides as side}
    <div class="above">
      {#each of(side).filter(({ reason }) => reason !== "tricks") as entry}{@render line(entry)}{/each}
    </div>
  {/each}
  {#each { length: games } as _, game}
    {#each sides as side}
      <div class={["below", { ruled: game < sheet.games.length }]}>
        {#each of(side).filter((one) => one.reason === "tricks" && one.game === game) as entry}
          {@render line(entry)}
        {/each}
      </div>
    {/each}
  {/each}
  {#each sides as side}
    <strong data-side={side}>{figure(of(side).reduce((sum, { points }) => sum + points, 0))}</strong>
  {/each}
</div>

<style>
.sheet {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--paper);
  font-variant-numeric: tabular-nums;
}
.sheet > * {
  padding: 2px 10px;
}
.sheet > :nth-child(odd) {
  border-right: 2px solid var(--ink);
}
h3 {
  border-bottom: 1px solid var(--line);
  font-size: 1rem;
  line-height: 1.5;
  text-align: center;
}
.above {
  display: flex;
  flex-direction: column-reverse;
  min-height: 44px;
  border-bottom: 4px solid var(--red);
}
.below {
  min-height: 28px;
}
.ruled {
  border-bottom: 1.5px solid var(--ink);
}
p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  color: #1d3b85;
}
small {
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
h3 small {
  display: block;
  font-family: system-ui, sans-serif;
}
.latest {
  font-weight: 700;
}
strong {
  border-top: 4px double var(--ink);
  font-size: 1.2rem;
  text-align: right;
}
</style>
