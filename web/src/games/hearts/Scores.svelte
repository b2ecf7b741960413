<script lang="ts">
import type { ScoresProps } from "../../table/game";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import Goal from "../../table/tricks/Goal.svelte";
import type { HeartsView } from "../../wire/hearts";

const { table, view }: ScoresProps = $props();
const { sheet, scores, rules } = $derived(view as HeartsView);
</script>

<ScoreGrid {table} deals={sheet} totals={scores} target={rules.target} />
<Goal game="hearts" {rules} />
