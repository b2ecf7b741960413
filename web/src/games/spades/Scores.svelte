<!-- The partnership sheet: what each deal scored, with the last one worked out. -->
<script lang="ts">
import { figure, t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import { labelOf, sideName, sidesFrom } from "../../table/names";
import Goal from "../../table/tricks/Goal.svelte";
import type { SideScore } from "../../wire/spades";
import { outcome } from "./outcome";
import type { Spades } from "./types";

const { table, view }: ScoresProps<Spades> = $props();
const { sheet, scores, rules } = $derived(view);
const sides = $derived(sidesFrom(table.your_seat));
const last = $derived(sheet[sheet.length - 1]);
const PARTS: (keyof SideScore)[] = ["contract", "nils", "new_bags", "bag_penalty"];

function scored(deal: number, side: number): string {
  const before = deal ? sheet[deal - 1].sides[side].total : 0;
  return figure(sheet[deal].sides[side].total - before, true);
}
</script>

{#snippet line(label: string, value: (side: number) => string, kind: string)}
  <tr class={kind}>
    <th scope="row">{label}</th>
    {#each sides as side}<td>{value(side)}</td>{/each}
  </tr>
{/snippet}

<table class="ledger">
  <thead>
    <tr>
      <td></td>
      {#each sides as side}
        <th scope="col">
          {sideName(table, side)}
          {#each [side, side + 2] as seat}
            <p class="muted"><bdi class="clip">{labelOf(table, seat)}</bdi>{last ? outcome(last, seat) : ""}</p>
          {/each}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet as _, deal}
      {@render line(`${t("spades.deal")} ${deal + 1}`, (side) => scored(deal, side), deal === sheet.length - 1 ? "latest" : "")}
    {/each}
    {#each PARTS.filter((part) => last?.sides.some((side) => side[part])) as part}
      {@render line(t(`spades-part.${part}`), (side) => figure(last.sides[side][part], true), "muted part")}
    {/each}
  </tbody>
  <tfoot>
    <tr class="totals">
      <th scope="row">{t("total")}</th>
      {#each sides as side}<td class="total" data-side={side}>{figure(scores[side])}</td>{/each}
    </tr>
    {@render line(t("spades-part.bags"), (side) => `${last?.sides[side].bags ?? 0} / 10`, "muted")}
  </tfoot>
</table>
<Goal game="spades" {rules} />

<style>
th[scope="row"],
tr.muted,
th p {
  font-weight: 400;
}
.latest,
.latest th {
  font-weight: 700;
}
/* In sight on a sheet that is too long for the screen. */
.totals > * {
  position: sticky;
  bottom: 0;
  background: var(--cream);
  box-shadow: 0 -1px var(--line);
}
@media (max-height: 523px) {
  .ledger :is(th, td) {
    padding-block: 1px;
  }
}
.part :is(th, td) {
  padding-block: 2px;
}
.part th {
  padding-left: 20px;
}
th p {
  display: flex;
  justify-content: end;
  gap: 4px;
  font-size: 0.78rem;
  white-space: nowrap;
}
bdi {
  max-width: 52px;
}
</style>
