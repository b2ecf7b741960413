<script lang="ts">
import { t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import { about } from "../../table/names";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import Goal from "../../table/tricks/Goal.svelte";
import type { Hearts } from "./types";

const { table, view }: ScoresProps<Hearts> = $props();
const { sheet, scores, rules } = $derived(view);
const deals = $derived(
  sheet.map(({ points, moon }) => ({ points, mark: { seat: moon, icon: "moon" as const } })),
);
const kitty = $derived(sheet[sheet.length - 1]?.kitty);
</script>

{#if kitty}
  <p class="note" data-role="kitty">
    {t("hearts-kitty-scored", { ...about(table, kitty.seat), points: kitty.points, deal: sheet.length })}
  </p>
{/if}
<ScoreGrid {table} {deals} totals={scores} target={rules.target} />
<Goal game="hearts" {rules} />

<style>
p {
  padding-block: 4px;
}
</style>
