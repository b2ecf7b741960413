<!-- The coach's move and its reason. It stays until the decision is made. -->
<script lang="ts">
import { t } from "../lib/texts";
import Docked from "../table/Docked.svelte";
import { moveLabel } from "../table/moves";
import type { Session } from "../table/session.svelte";
import IconButton from "../ui/IconButton.svelte";
import CardText from "./CardText.svelte";
import { phrase } from "./phrase";
import WhyNot from "./WhyNot.svelte";

const { session }: { session: Session } = $props();
const { table, coach } = $derived(session);
const hint = $derived(coach.hint);
const label = (move: string | null) => (move ? moveLabel(move, table) : t("hint.nothing"));
// A race is won on reaction time, so the panel has no button for such a move.
const entersRace = (move: string) =>
  session.play.offers.some(({ verb, race }) => race === "enters" && verb === move.split(" ")[0]);

let asking = $state(false);

$effect(() => {
  session.suggested = hint?.move ?? undefined;
  return () => (session.suggested = undefined);
});
</script>

<Docked>
  <section class="slip paper" aria-label={t("hint")} data-role="hint">
    <div class="actions row">
      {#if hint?.move && !entersRace(hint.move)}
        {const move = $derived(hint.move)}
        <button type="button" class="button small primary" onclick={() => session.make(move)}>{t("hint.make")}</button>
      {/if}
      <IconButton icon="close" label={t("close")} onclick={() => coach.dismiss()} />
    </div>
    <p>
      <strong role="status"><CardText text={hint ? label(hint.move) : t("hint.thinking")} /></strong>
      {#if hint}
        <span class="reason" role="status"><CardText text={phrase(hint.reason, table)} /></span>
        {#if hint.why_not.length}
          <button type="button" class="others" aria-haspopup="dialog" onclick={() => (asking = true)}>
            {t("hint.others")}
          </button>
        {/if}
      {/if}
    </p>
  </section>
</Docked>
{#if hint && asking}<WhyNot {hint} {table} {label} onclose={() => (asking = false)} />{/if}

<style>
section {
  display: flow-root;
  align-content: center;
}
/* A long reason runs on under the buttons, and so takes less of a phone's table. */
.actions {
  float: right;
  gap: 0;
  margin-right: -4px;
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
  min-height: 44px;
  margin: calc(0.65em - 22px) -6px;
  padding: 0 6px;
  color: var(--green);
  text-decoration: underline;
}
</style>
