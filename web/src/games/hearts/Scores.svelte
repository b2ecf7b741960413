<script lang="ts">
import { t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import type { HeartsView } from "../../wire/hearts";

const { table, view }: ScoresProps = $props();
const { sheet, scores, rules } = $derived(view as HeartsView);
</script>

<ScoreGrid {table} deals={sheet} totals={scores} target={rules.target} />
<p class="muted">{t("hearts-goal", { target: rules.target })}{rules.deals ? ` ${t("deal-limit", { deals: rules.deals })}` : ""}</p>

<style>
p {
  margin-top: 8px;
  text-align: center;
}
</style>
