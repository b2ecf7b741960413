<script lang="ts">
import type { ScoresProps } from "../../table/game";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import Goal from "../../table/tricks/Goal.svelte";
import type { Hearts } from "./types";

const { table, view }: ScoresProps<Hearts> = $props();
const { sheet, scores, rules } = $derived(view);
const deals = $derived(
  sheet.map(({ points, moon }) => ({ points, mark: { seat: moon, icon: "moon" as const } })),
);
</script>

<ScoreGrid {table} {deals} totals={scores} target={rules.target} />
<Goal game="hearts" {rules} />
