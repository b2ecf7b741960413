<!-- Why the coach does not advise each of the other moves. It is modal, so no tap plays a card. -->
<script lang="ts">
import { cardLabel } from "../lib/cards";
import { t } from "../lib/texts";
import type { Seating } from "../table/types";
import Dialog from "../ui/Dialog.svelte";
import type { Hint, Objection } from "../wire/replies";
import CardText from "./CardText.svelte";
import { rounded } from "./estimate";
import { phrase } from "./phrase";

interface Props {
  hint: Hint;
  table: Seating;
  label: (move: string | null) => string;
  onclose: () => void;
}

const { hint, table, label, onclose }: Props = $props();
let asked: Objection | undefined = $state.raw();

function question({ move }: Objection): string {
  return t(move?.startsWith("play ") ? "hint.why-not" : "hint.why-not-move", { move: label(move) });
}

function answer({ cost, reason }: Objection): string {
  // A cost is against the table and the match, so it would seem to contradict the points taken.
  const hasPoints = [reason, ...reason.more].some(({ code }) => /^stake-.*-points$/.test(code));
  const points = hasPoints ? 0 : rounded(cost ?? 0);
  return [points ? t("hint.cost", { points }) : "", phrase(reason, table)].join(" ");
}
</script>

<Dialog title={t("hint.others")} {onclose}>
  <p><CardText text={t("hint.advised", { move: label(hint.move) })} /></p>
  <div class="moves" role="group" aria-label={t("hint.others")}>
    {#each hint.why_not as objection}
      <button type="button" class="button small" aria-pressed={asked === objection} onclick={() => (asked = objection)}>
        <span><CardText text={objection.card ? cardLabel(objection.card) : label(objection.move)} /></span>
      </button>
    {/each}
  </div>
  {#snippet footer()}
    <p class="answer" role="status" aria-atomic="true" data-role="why-not">
      {#if asked}
        <strong><CardText text={question(asked)} /></strong>
        <CardText text={answer(asked)} />
      {:else}
        <span class="muted">{t(hint.why_not[0].card ? "hint.choose-card" : "hint.choose")}</span>
      {/if}
    </p>
  {/snippet}
</Dialog>

<style>
.moves {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
button {
  min-width: 54px;
  min-height: 44px;
  padding-inline: 8px;
  border-radius: 10px;
  font-size: 1.05rem;
}
button[aria-pressed="true"] {
  box-shadow: inset 0 0 0 3px var(--green);
}
/* Tall enough for most answers, so that the buttons stay under the thumb. */
.answer {
  min-height: min(11em, 28vh);
  line-height: 1.3;
}
strong {
  display: block;
}
</style>
