<!-- The coach's move and its reason. It stays until the decision is made. -->
<script lang="ts">
import { t } from "../lib/texts";
import Docked from "../table/Docked.svelte";
import { moveLabel } from "../table/moves";
import type { Session } from "../table/session.svelte";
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

<Docked>
  <section class="slip paper" aria-label={t("hint")} data-role="hint">
    <div class="row">
      <p class="grow">
        <strong role="status"><CardText text={hint ? label(hint.move) : t("hint.thinking")} /></strong>
        {#if hint}
          <span class="reason" role="status"><CardText text={phrase(hint.reason, table)} /></span>
          {#if others.length}
            <button type="button" class="others" aria-expanded={comparing} onclick={() => (comparing = !comparing)}>
              {t("hint.others")}
            </button>
          {/if}
        {/if}
      </p>
      {#if hint?.move && !entersRace(hint.move)}
        {const move = $derived(hint.move)}
        <button type="button" class="button small primary" onclick={() => session.make(move)}>{t("hint.make")}</button>
      {/if}
      <IconButton icon="close" label={t("close")} onclick={() => coach.dismiss()} />
    </div>
    {#if comparing}
      <div class="costs muted">
        <p>{t("hint.costs")}</p>
        <ul class="plain-list row wrap">
          {#each others as { move, cost }}
            <li><b><CardText text={label(move)} /></b> {t("hint.cost", { points: rounded(cost) })}</li>
          {/each}
        </ul>
      </div>
    {/if}
  </section>
</Docked>

<style>
section {
  padding-right: 0;
}
div.row {
  gap: 0;
}
.reason::before {
  content: "· " / "";
}
.primary {
  width: min-content;
  margin-left: 4px;
  border-radius: 12px;
  overflow-wrap: normal;
}
/* A thumb's worth of button, in a line of text. */
.others {
  margin: -8px 0;
  padding: 8px 0;
  color: var(--green);
  text-decoration: underline;
}
.costs {
  padding: 4px 10px 2px 0;
}
ul {
  gap: 0 14px;
}
</style>
