<script lang="ts">
import { t } from "../../lib/texts";
import Figures from "../../pad/Figures.svelte";
import type { PadEntryProps } from "../../table/game";
import type { Cuadrado } from "./types";

let { table, deal = $bindable() }: PadEntryProps<Cuadrado> = $props();
</script>

<Figures {table} name="points" label={t("cuadrado-pad-points")} least={-Infinity} bind:figures={deal.points} />
