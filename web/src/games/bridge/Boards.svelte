<!-- Chicago and duplicate: a line for each deal, which stands alone. -->
<script lang="ts">
import { t } from "../../lib/texts";
import { sideName, sidesFrom } from "../../table/names";
import type { Seating } from "../../table/types";
import type { Sheet } from "../../wire/bridge";
import { resultLabel } from "./words";

const { sheet, table, first }: { sheet: Sheet; table: Seating; first: number } = $props();
const sides = $derived(sidesFrom(table.your_seat));

function points(side: number, deal?: number): number {
  const entries = sheet.entries.filter((one) => one.side === side && (!deal || one.deal === deal));
  return entries.reduce((sum, entry) => sum + entry.points, 0);
}
</script>

<table class="ledger">
  <thead>
    <tr>
      <th scope="col">{t("bridge-sheet.number")}</th>
      <th scope="col" class="contract">{t("bridge-contract")}</th>
      {#each sides as side}<th scope="col">{sideName(table, side)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet.results as result, index}
      <tr>
        <td>{first + index}</td>
        <td class="contract">{resultLabel(result)}</td>
        {#each sides as side}<td>{points(side, index + 1) || ""}</td>{/each}
      </tr>
    {:else}
      <tr><td class="muted" colspan="4">{t("bridge-sheet.empty")}</td></tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" colspan="2">{t("total")}</th>
      {#each sides as side}<td data-side={side}>{points(side)}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
th {
  font-size: 0.875rem;
}
tfoot th {
  font-size: inherit;
}
.ledger .contract {
  text-align: left;
  white-space: nowrap;
}
.ledger :is(th, td) {
  padding-inline: 4px;
}
</style>
