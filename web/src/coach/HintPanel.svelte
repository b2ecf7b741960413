<!-- The coach's move and its reason. It stays until the decision is made, and covers no own card. -->
<script lang="ts">
import { t } from "../lib/texts";
import { moveLabel } from "../table/moves";
import type { Session } from "../table/session.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import CardText from "./CardText.svelte";
import { rounded } from "./estimate";
import { phrase } from "./phrase";

const { session }: { session: Session } = $props();
const { table, coach } = $derived(session);
const hint = $derived(coach.hint);
const others = $derived(hint?.options.slice(1).filter(({ value }) => value !== null) ?? []);
const label = (move: string | null) => (move ? moveLabel(move, table) : t("hint.nothing"));
// A race is won on reaction time, so the panel has no button for such a move.
const entersRace = (move: string) =>
  session.play.offers.some(({ verb, race }) => race === "enters" && verb === move.split(" ")[0]);

let comparing = $state(false);

$effect(() => {
  session.suggested = hint?.move ?? undefined;
  return () => (session.suggested = undefined);
});
</script>

<section class="panel paper" aria-label={t("hint")} data-role="hint">
  <div class="row">
    <Icon name="bulb" />
    <p class="grow" role="status"><strong><CardText text={hint ? label(hint.move) : t("hint.thinking")} /></strong></p>
    {#if hint?.move && !entersRace(hint.move)}
      {const move = $derived(hint.move)}
      <button type="button" class="button small primary" onclick={() => session.make(move)}>{t("hint.make")}</button>
    {/if}
    <IconButton icon="close" label={t("close")} onclick={() => coach.dismiss()} />
  </div>
  {#if hint}
    <p class="why">
      <span class="reason" role="status"><CardText text={phrase(hint.reason, table)} /></span>
      {#if others.length}
        <button type="button" class="others" aria-expanded={comparing} onclick={() => (comparing = !comparing)}>
          {t("hint.others")}
        </button>
      {/if}
    </p>
    {#if comparing}
      <div class="costs muted">
        <p>{t("hint.costs")}</p>
        <ul class="plain-list">
          {#each others as { move, cost }}
            <li class="row"><span class="grow"><CardText text={label(move)} /></span>{t("hint.cost", { points: rounded(cost) })}</li>
          {/each}
        </ul>
      </div>
    {/if}
  {/if}
</section>

<style>
section {
  position: absolute;
  top: 4px;
  left: 50%;
  z-index: 450;
  width: min(100% - 12px, 440px);
  max-height: 55%;
  padding: 0 2px 8px 12px;
  overflow-y: auto;
  translate: -50%;
  animation: rise 0.18s ease-out;
}
.why {
  padding-right: 10px;
  font-size: 0.92rem;
  line-height: 1.25;
}
/* A thumb's worth of button, in a line of text. */
.others {
  margin: -8px 0;
  padding: 8px 0;
  color: var(--green);
  text-decoration: underline;
}
.costs {
  padding: 6px 10px 0 0;
}
/* Here the state of the deal is at the top of the felt, and not in the bar. */
@media (max-width: 699px) and (min-height: 524px), (max-width: 699px) and (orientation: portrait) {
  section {
    top: 32px;
  }
}
@media (min-width: 900px), (max-height: 523px) and (orientation: landscape) {
  section {
    left: 6px;
    width: min(42%, 360px);
    translate: none;
  }
}
@media (max-height: 523px) and (orientation: landscape) {
  .row > :global(svg) {
    display: none;
  }
}
</style>
