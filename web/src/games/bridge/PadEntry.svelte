<script lang="ts">
import { t } from "../../lib/texts";
import type { PadEntryProps } from "../../table/game";
import { nameOf } from "../../table/names";
import Segments from "../../ui/Segments.svelte";
import Toggle from "../../ui/Toggle.svelte";
import ResultFields from "./ResultFields.svelte";
import type { Bridge } from "./types";
import { seatLabel, sideLabel } from "./words";

let { table, view, deal = $bindable() }: PadEntryProps<Bridge> = $props();
const { rules } = $derived(view);
const honours = $derived(deal.honours ? `${deal.honours.side} ${deal.honours.points}` : "");

$effect(() => {
  if (!deal.contract) deal.honours = null;
});

function setHonours(choice: string) {
  const [side, points] = choice.split(" ").map(Number);
  deal.honours = choice ? { side, points } : null;
}
</script>

<ResultFields bind:result={deal} seatName={(seat) => (table.seats[seat].name ? nameOf(table, seat) : seatLabel(seat))} />
{#if deal.contract && rules.honours}
  <Segments
    label={t("bridge-option-honours")}
    values={deal.contract.strain === "NT" ? ["", "0 150", "1 150"] : ["", "0 100", "0 150", "1 100", "1 150"]}
    chosen={honours}
    name={(choice) => (choice ? sideLabel(Number(choice[0])) + choice.slice(1) : t("no"))}
    onchange={setHonours}
  />
{/if}
<Toggle label={t("stop-match")} checked={deal.last} onchange={(on) => (deal.last = on)} />
