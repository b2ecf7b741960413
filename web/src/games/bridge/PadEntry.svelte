<script lang="ts">
import { untrack } from "svelte";
import { t } from "../../lib/texts";
import type { PadEntryProps } from "../../table/game";
import Segments from "../../ui/Segments.svelte";
import Toggle from "../../ui/Toggle.svelte";
import { honoursLabel, playerOrSeat } from "./pad";
import ResultFields from "./ResultFields.svelte";
import type { Bridge } from "./types";

let { table, view, deal = $bindable() }: PadEntryProps<Bridge> = $props();
const HONOURS = [0, 1].flatMap((side) => [100, 150].map((points) => ({ side, points })));
const possible = $derived(
  deal.contract && view.rules.honours
    ? HONOURS.filter(({ points }) => points === 150 || deal.contract?.strain !== "NT")
    : [],
);
let wanted = $state.raw(untrack(() => deal.honours));
// Honours that this contract cannot have are not sent, and come back if it changes again.
const chosen = $derived(
  possible.findIndex(({ side, points }) => side === wanted?.side && points === wanted.points),
);

$effect(() => {
  deal.honours = possible[chosen] ?? null;
});
</script>

<ResultFields bind:result={deal} seatName={(seat) => playerOrSeat(table, seat)} />
{#if possible.length}
  <Segments
    label={t("bridge-option-honours")}
    values={[-1, ...possible.keys()]}
    {chosen}
    name={(place) => honoursLabel(possible[place]) || t("no")}
    onchange={(place) => (wanted = possible[place] ?? null)}
  />
{/if}
<Toggle label={t("stop-match")} checked={deal.last} onchange={(on) => (deal.last = on)} />
