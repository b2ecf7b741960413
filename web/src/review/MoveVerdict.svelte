<!-- The move in the diagram and, if it was the studied seat's decision, what the coach makes of it. -->
<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { rounded } from "../coach/estimate";
import { phrase } from "../coach/phrase";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import { moveLabel } from "../table/moves";
import { labelOf } from "../table/names";
import Icon from "../ui/Icon.svelte";
import type { Verdict } from "../wire/review";
import type { ReviewViewer } from "./viewer.svelte";
import { bestLabel } from "./words";

const { viewer }: { viewer: ReviewViewer } = $props();
const { review, table, frame, verdict } = $derived(viewer);
let opening = $state(false);

function kindOf({ mistake, played, best, value_played }: Verdict): string {
  if (mistake) return "mistake";
  if (played === best) return "best";
  return value_played === null ? "unvalued" : "close";
}

async function replay() {
  opening = true;
  say(await viewer.replay().then(() => t("review.replaying"), explain));
  opening = false;
}
</script>

<section class="paper" aria-label={t("review.move")}>
  <div class="row">
    <div class="grow" aria-live="polite">
      <p class="muted">{frame.diagram.notes.map((note) => phrase(note, table)).join(" · ")}</p>
      <p class="move">
        {#if frame.move && frame.seat !== null}
          <bdi>{labelOf(table, frame.seat)}</bdi>: <CardText text={moveLabel(frame.move, table)} />
        {:else}
          {t(viewer.position ? "review.end" : "review.start")}
        {/if}
      </p>
    </div>
    {#if review.replayable && viewer.position < viewer.last}
      <button type="button" class="button small" disabled={opening} onclick={replay}>
        {t("review.replay")}
      </button>
    {/if}
  </div>
  <div aria-live="polite">
    {#if verdict}
      {const best = $derived(bestLabel(verdict, table))}
      {const kind = $derived(kindOf(verdict))}
      <p class={["verdict", kind]}>
        {#if kind !== "unvalued"}<Icon name={verdict.mistake ? "close" : "check"} size={18} />{/if}
        <span><CardText text={t(`review-verdict.${kind}`, { best, points: rounded(verdict.cost) })} /></span>
      </p>
      {#if verdict.mistake}
        <p class="verdict better"><Icon name="check" size={18} /><span><CardText text={t("review-costliest.better", { best })} /></span></p>
      {/if}
      <p class="reason"><CardText text={phrase(verdict.reason, table)} /></p>
    {:else if viewer.judged.decisions.includes(viewer.position)}
      <p class="muted">{t("review-verdict.pending")}</p>
    {/if}
  </div>
</section>

<style>
section {
  padding: 6px 10px 8px 14px;
  border-radius: 14px;
}
.muted {
  font-size: 0.8rem;
}
.move {
  font-weight: 700;
  line-height: 1.2;
}
.button {
  flex: none;
  max-width: 8.4em;
  padding: 2px 10px;
  font-size: 0.8rem;
}
.verdict {
  display: flex;
  gap: 4px;
  margin-top: 5px;
  color: var(--green);
  font-weight: 600;
  line-height: 1.2;
}
.mistake {
  color: var(--red);
}
.better {
  margin: 0;
}
.reason {
  margin-top: 2px;
  font-size: 0.9rem;
  line-height: 1.3;
}
</style>
