<script lang="ts">
import { t } from "../../lib/texts";
import type { PadEntryProps } from "../../table/game";
import Segments from "../../ui/Segments.svelte";
import Toggle from "../../ui/Toggle.svelte";
import type { BridgeView, PadDeal } from "../../wire/bridge";
import ResultFields from "./ResultFields.svelte";
import { seatLabel, sideLabel } from "./words";

let { table, view, deal = $bindable() }: PadEntryProps = $props();
const entry = $derived(deal as PadDeal);
const { rules } = $derived(view as BridgeView);
const honours = $derived(entry.honours ? `${entry.honours.side} ${entry.honours.points}` : "");

$effect(() => {
  if (!entry.contract) entry.honours = null;
});

function setHonours(choice: string) {
  const [side, points] = choice.split(" ").map(Number);
  entry.honours = choice ? { side, points } : null;
}
</script>

<ResultFields bind:result={deal as PadDeal} seatName={(seat) => table.seats[seat].name || seatLabel(seat)} />
{#if entry.contract && rules.honours}
  <Segments
    label={t("bridge-option-honours")}
    values={entry.contract.strain === "NT" ? ["", "0 150", "1 150"] : ["", "0 100", "0 150", "1 100", "1 150"]}
    chosen={honours}
    name={(choice) => (choice ? sideLabel(Number(choice[0])) + choice.slice(1) : t("no"))}
    onchange={setHonours}
  />
{/if}
<Toggle label={t("stop-match")} checked={entry.last} onchange={(on) => (entry.last = on)} />
