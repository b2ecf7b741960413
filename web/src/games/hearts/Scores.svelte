<script lang="ts">
import { t } from "../../lib/texts";
import ScoreGrid from "../../table/ScoreGrid.svelte";
import type { Session } from "../../table/session.svelte";
import type { HeartsView } from "../../wire/hearts";

const { session }: { session: Session } = $props();
const { sheet, scores, rules } = $derived(session.play.view as HeartsView);
</script>

<ScoreGrid table={session.table} deals={sheet} totals={scores} target={rules.target} />
<p class="muted">{t("hearts-goal", { target: rules.target })}</p>

<style>
p {
  margin-top: 8px;
  text-align: center;
}
</style>
