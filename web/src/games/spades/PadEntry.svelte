<script lang="ts">
import { t } from "../../lib/texts";
import Figures from "../../pad/Figures.svelte";
import type { PadEntryProps } from "../../table/game";
import type { Spades } from "./types";

let { table, deal = $bindable() }: PadEntryProps<Spades> = $props();
</script>

<Figures {table} name="bids" label={t("spades-pad-bids")} most={13} bind:figures={deal.bids} />
<Figures {table} name="tricks" label={t("pad-tricks")} most={13} bind:figures={deal.tricks} />
