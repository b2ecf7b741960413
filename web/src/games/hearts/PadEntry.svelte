<script lang="ts">
import { untrack } from "svelte";
import { t } from "../../lib/texts";
import Figures from "../../pad/Figures.svelte";
import type { PadEntryProps } from "../../table/game";
import { nameOf } from "../../table/names";
import type { Hearts } from "./types";

let { table, view, deal = $bindable() }: PadEntryProps<Hearts> = $props();
const { rules } = $derived(view);
// By copy of the card, so that the second can be given before the first.
const takers = $state(untrack(() => [...deal.bonus]));

function setTaker(copy: number, seat: number) {
  takers[copy] = seat;
  deal.bonus = takers.filter((taker) => taker >= 0);
}
</script>

<Figures {table} name="points" label={t("hearts-pad-points")} bind:figures={deal.points} />
{#if rules.bonus}
  {#each { length: rules.seats > 5 ? 2 : 1 } as _, copy}
    <label class="row">
      <span class="grow">{t("hearts-pad-bonus", { card: rules.bonus })}</span>
      <select class="field" value={takers[copy] ?? -1} onchange={(e) => setTaker(copy, Number(e.currentTarget.value))}>
        <option value={-1}>–</option>
        {#each table.seats as _, seat}<option value={seat}>{nameOf(table, seat)}</option>{/each}
      </select>
    </label>
  {/each}
{/if}
