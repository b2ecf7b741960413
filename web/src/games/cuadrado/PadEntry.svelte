<script lang="ts">
import { t } from "../../lib/texts";
import Figures from "../../pad/Figures.svelte";
import type { PadEntryProps } from "../../table/game";
import type { PadDeal } from "../../wire/cuadrado";

let { table, deal = $bindable() }: PadEntryProps = $props();
const entry = $derived(deal as PadDeal);
</script>

<Figures {table} name="points" label={t("cuadrado-pad-points")} least={-99} bind:figures={entry.points} />
