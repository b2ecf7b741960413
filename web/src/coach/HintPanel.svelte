<!-- The coach's move and its reason. It stays until the decision is made, and covers no own card. -->
<script lang="ts">
import { language, t } from "../lib/texts";
import { moveLabel } from "../table/moves";
import type { Session } from "../table/session.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import { phrase } from "./phrase";

const { session }: { session: Session } = $props();
const { table, coach } = $derived(session);
const hint = $derived(coach.hint);
const others = $derived(hint?.options.slice(1).filter(({ value }) => value !== null) ?? []);
const label = (move: string | null) => (move ? moveLabel(move, table) : t("hint.nothing"));
const points = (cost: number) =>
  cost.toLocaleString(language(), { maximumFractionDigits: cost < 10 ? 1 : 0 });

$effect(() => {
  session.suggested = hint?.move ?? undefined;
  return () => (session.suggested = undefined);
});
</script>

<section class="panel paper" aria-label={t("hint")} data-role="hint">
  <div class="row">
    <Icon name="bulb" />
    <p class="grow" role="status"><strong>{hint ? label(hint.move) : t("hint.thinking")}</strong></p>
    {#if hint?.move && !hint.move.startsWith("snap")}
      {const move = $derived(hint.move)}
      <button type="button" class="button small primary" onclick={() => session.make(move)}>{t("hint.make")}</button>
    {/if}
    <IconButton icon="close" label={t("close")} onclick={() => coach.dismiss()} />
  </div>
  {#if hint}
    <p class="reason" role="status">{phrase(hint.reason, table)}</p>
    {#if others.length}
      <details class="muted">
        <summary>{t("hint.others")}</summary>
        <ul class="plain-list">
          {#each others as { move, cost }}
            <li class="row"><span class="grow">{label(move)}</span>{t("hint.cost", { points: points(cost) })}</li>
          {/each}
        </ul>
      </details>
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
.reason,
details {
  padding-right: 10px;
}
.reason {
  font-size: 0.92rem;
  line-height: 1.25;
}
summary {
  padding: 6px 0 0;
  cursor: pointer;
}
@media (min-width: 900px), (max-height: 523px) and (orientation: landscape) {
  section {
    left: 6px;
    width: min(42%, 360px);
    translate: none;
  }
}
</style>
