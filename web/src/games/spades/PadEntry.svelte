<script lang="ts">
import { t } from "../../lib/texts";
import Figures from "../../pad/Figures.svelte";
import type { PadEntryProps } from "../../table/game";
import type { PadDeal } from "../../wire/spades";

let { table, deal = $bindable() }: PadEntryProps = $props();
const entry = $derived(deal as PadDeal);
</script>

<Figures {table} name="bids" label={t("spades-pad-bids")} bind:figures={entry.bids} />
<Figures {table} name="tricks" label={t("pad-tricks")} bind:figures={entry.tricks} />
