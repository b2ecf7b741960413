<!-- Chicago and duplicate: a line for each deal, which stands alone. -->
<script lang="ts">
import { t } from "../../lib/texts";
import type { Sheet } from "../../wire/bridge";
import { resultLabel, sideName } from "./words";

const { sheet, seat, first }: { sheet: Sheet; seat: number | null; first: number } = $props();
const sides = $derived(seat !== null && seat % 2 ? [1, 0] : [0, 1]);

function points(side: number, deal?: number): number {
  const entries = sheet.entries.filter((one) => one.side === side && (!deal || one.deal === deal));
  return entries.reduce((sum, entry) => sum + entry.points, 0);
}
</script>

<table class="ledger">
  <thead>
    <tr>
      <th scope="col">{t("bridge.deal")}</th>
      <th scope="col">{t("bridge-contract")}</th>
      {#each sides as side}<th scope="col">{sideName(side, seat)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet.results as result, index}
      <tr>
        <td>{first + index}</td>
        <td>{resultLabel(result)}</td>
        {#each sides as side}<td>{points(side, index + 1) || ""}</td>{/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" colspan="2">{t("total")}</th>
      {#each sides as side}<td data-side={side}>{points(side)}</td>{/each}
    </tr>
  </tfoot>
</table>
