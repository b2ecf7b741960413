<!-- The partnership sheet: the last deal worked out, under the running totals. -->
<script lang="ts">
import { figure, t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import { labelOf, sideName, sidesFrom } from "../../table/names";
import Goal from "../../table/tricks/Goal.svelte";
import type { SideScore } from "../../wire/spades";
import type { Spades } from "./types";

const { table, view }: ScoresProps<Spades> = $props();
const { sheet, scores, rules } = $derived(view);
const sides = $derived(sidesFrom(table.your_seat));
const last = $derived(sheet[sheet.length - 1]);
const PARTS: (keyof SideScore)[] = ["contract", "nils", "new_bags", "bag_penalty"];

function outcome(seat: number): string {
  const [bid, won] = [last.bids[seat], last.tricks[seat]];
  return bid ? t("spades-progress", { won, bid }) : `${t("spades-nil")}, ${won}`;
}
</script>

{#snippet line(label: string, value: (side: number) => string, muted = false)}
  <tr class={{ muted }}>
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
            <p class="muted"><bdi class="clip">{labelOf(table, seat)}</bdi>{last ? outcome(seat) : ""}</p>
          {/each}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet.slice(0, -1) as deal, index}
      {@render line(`${t("spades.deal")} ${index + 1}`, (side) => figure(deal.sides[side].total), true)}
    {/each}
    {#each PARTS.filter((part) => last?.sides.some((side) => side[part])) as part}
      {@render line(t(`spades-part.${part}`), (side) => figure(last.sides[side][part], true))}
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t("total")}</th>
      {#each sides as side}<td class="total" data-side={side}>{figure(scores[side])}</td>{/each}
    </tr>
    {@render line(t("spades-part.bags"), (side) => `${last?.sides[side].bags ?? 0} / 10`, true)}
  </tfoot>
</table>
<Goal game="spades" {rules} />

<style>
th[scope="row"],
tr.muted,
th p {
  font-weight: 400;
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
