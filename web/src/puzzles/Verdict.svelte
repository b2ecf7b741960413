<!-- Whether the move was right, why, and when the puzzle comes back. -->
<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { rounded } from "../coach/estimate";
import { phrase } from "../coach/phrase";
import { Refusal } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { explain } from "../lib/explain";
import { follow, to } from "../lib/router.svelte";
import { ignoreSecondTap } from "../lib/taps";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import { moveLabel } from "../table/moves";
import Icon from "../ui/Icon.svelte";
import type { PuzzleRunner } from "./runner.svelte";

const { runner, onnext }: { runner: PuzzleRunner; onnext: () => void } = $props();
const { outcome, reason, puzzle, session } = $derived(runner);
const dropping = new Attempts();

function label(move: string | null): string {
  return move ? moveLabel(move, session.table) : t("review.let-go");
}

function drop() {
  dropping.run(() => runner.drop().then(() => say(t("puzzle-again.dropped"))));
}
</script>

<div aria-live="polite">
  {#if outcome}
    {const { right, better, worse, cost } = $derived(outcome.solution)}
    {const details = $derived({ better: label(better), worse: label(worse), points: rounded(cost ?? 0) })}
    <p class="verdict" data-right={right}>
      {#if !right}
        <span class="wrong"><Icon name="close" size={18} /><span><CardText text={t(cost ? "puzzle-verdict.costs" : "puzzle-verdict.wrong", details)} /></span></span>
      {/if}
      <span><Icon name="check" size={18} /><span><CardText text={t(right ? "puzzle-verdict.right" : "puzzle-verdict.better", details)} /></span></span>
      {#if right && better !== worse}
        <span class="muted"><span><CardText text={t(puzzle.review ? "puzzle-verdict.played" : "puzzle-verdict.tempting", details)} /></span></span>
      {/if}
    </p>
    {#if reason instanceof Refusal}
      <p>{explain(reason)} <button type="button" class="link" onclick={runner.explain}>{t("try-again")}</button></p>
    {:else if reason}
      <p data-role="reason"><CardText text={phrase(reason, session.table)} /></p>
    {:else}
      <p class="muted" aria-hidden="true">{t("puzzle-verdict.thinking")}</p>
    {/if}
  {/if}
</div>
{#if outcome}
  <div class="ways row wrap" onclickcapture={ignoreSecondTap}>
    <p class="grow muted">
      {#if outcome.days}
        {t("puzzle-again", { days: outcome.days })}
        <button type="button" class="link" onclick={drop}>{t("puzzle-again.drop")}</button>
      {/if}
      {#if puzzle.review}<a class="link" href={to(puzzle.review)} onclick={follow}>{t("puzzle.review")}</a>{/if}
    </p>
    <button type="button" class="button primary" onclick={onnext} {@attach (button) => button.focus()}>{t("puzzle.next")}</button>
  </div>
{/if}

<style>
.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  margin-bottom: 2px;
}
.verdict > span {
  display: flex;
  gap: 3px;
}
.verdict > :not(.muted) {
  color: var(--green);
  font-weight: 700;
}
.verdict > .wrong {
  color: var(--red);
}
.verdict :global(b:not(.red)) {
  color: var(--ink);
}
.ways {
  justify-content: end;
  margin-top: auto;
  padding: 4px 0 2px;
}
.ways p {
  min-width: 9em;
}
/* A thumb's worth of button, in a line of text. */
.link {
  display: inline-flex;
  align-items: center;
  min-height: 44px;
  margin: -8px 8px -8px 0;
  color: var(--green);
  text-decoration: underline;
}
@media (orientation: landscape) {
  .ways {
    margin-top: 6px;
  }
}
</style>
