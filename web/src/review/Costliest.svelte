<!-- The seat's mistakes, the costliest first. The list fills in while the coach works. -->
<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { estimate, rounded } from "../coach/estimate";
import { phrase } from "../coach/phrase";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import { moveLabel } from "../table/moves";
import { about } from "../table/names";
import ProgressBar from "./ProgressBar.svelte";
import type { ReviewViewer } from "./viewer.svelte";
import { bestLabel } from "./words";

const { viewer, onchoose }: { viewer: ReviewViewer; onchoose: () => void } = $props();
const { review, table, judged } = $derived(viewer);
const counts = $derived({ done: judged.verdicts.length, count: judged.decisions.length });
const mistakes = $derived(
  judged.verdicts.filter(({ mistake }) => mistake).sort((one, other) => other.cost - one.cost),
);

function choose(position: number) {
  viewer.goTo(position);
  onchoose();
}
</script>

<section class="paper stack" data-whole={viewer.whole}>
  <div class="row">
    <h2 class="grow">{t("review-costliest", about(table, review.studied.seat))}</h2>
    {#if judged.accuracy !== null}
      <p class="accuracy" data-role="accuracy">
        <small>{t("review-accuracy")}</small>
        {Math.round(judged.accuracy)}<span class="scale" aria-hidden="true">/100</span><span class="unseen"> {t("review-accuracy.scale")}</span>
      </p>
    {/if}
  </div>
  {#if viewer.problem}
    <p class="note problem" role="alert">{explain(viewer.problem)}</p>
    <button type="button" class="button small" onclick={() => viewer.judge()}>{t("review.again")}</button>
  {:else if !viewer.whole}
    <ProgressBar label={t(`review-costliest.${judged.preparing ? "preparing" : "progress"}`, counts)} {...counts} />
  {:else if counts.count && judged.verdicts.every(({ value_played }) => value_played === null)}
    <p>{t("review-costliest.unvalued")}</p>
  {:else if !mistakes.length}
    <p>{t("review-costliest.none", counts)}</p>
  {/if}
  <ol class="plain-list" hidden={!mistakes.length}>
    {#each mistakes as mistake (mistake.position)}
      {const { position, played, cost, reason } = $derived(mistake)}
      {const [stage] = $derived(review.frames[position].diagram.notes)}
      <li>
        <button type="button" class="row" aria-current={position === viewer.position} onclick={() => choose(position)}>
          <span class="cost">{estimate(cost)}<small>{t("review-costliest.points", { count: rounded(cost) })}</small></span>
          <span class="grow">
            <strong>{phrase(stage, table)}: <span class="choice"><CardText text={moveLabel(played, table)} /></span></strong>
            <span class="better"><CardText text={t("review-costliest.better", { best: bestLabel(mistake, table) })} /></span>
            <span class="muted"><CardText text={phrase(reason, table)} /></span>
          </span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
section {
  gap: 6px;
  padding: 10px 14px 12px;
  border-radius: 14px;
}
h2 {
  font-size: 1.1rem;
}
.accuracy {
  flex: none;
  color: var(--green);
  font: 600 1.4rem / 1 var(--display);
  text-align: center;
}
.scale {
  font-size: 0.8rem;
}
ol {
  margin: 0 -8px;
}
li button {
  align-items: start;
  gap: 10px;
  width: 100%;
  padding: 7px 8px;
  border-radius: 10px;
  line-height: 1.25;
  text-align: left;
}
li button:hover,
[aria-current="true"] {
  background: #f3e6bf;
}
.grow > *,
small {
  display: block;
}
.cost {
  min-width: 44px;
  color: var(--red);
  font: 600 1.3rem / 1.1 var(--display);
  text-align: center;
}
small {
  font: 0.7rem system-ui, sans-serif;
}
.choice {
  display: inline-block;
}
.better {
  color: var(--green);
  font-weight: 600;
}
</style>
