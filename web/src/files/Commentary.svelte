<!-- A board's commentary. What follows a call or a card has a button that goes to that step. -->
<script lang="ts">
import { callName } from "../games/bridge/words";
import { cardLabel } from "../lib/cards";
import { t } from "../lib/texts";
import type { Replay } from "./replay.svelte";

const { replay }: { replay: Replay } = $props();
const { calls, commentary, play } = $derived(replay.board);
const moves = $derived([...calls.map(callName), ...play.map(cardLabel)]);
const places = $derived([...new Set(commentary.map(({ after }) => after))]);
</script>

<section class="stack" data-role="commentary">
  <h2>{t("files-commentary")}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="stack texts" role="group" aria-label={t("files-commentary")} tabindex="0">
    {#each places as place}
      {const step = $derived(place - calls.length)}
      <div class="stack place" aria-current={place && !replay.own && replay.step === step ? "step" : undefined}>
        {#if place}
          <button type="button" class="button small" onclick={() => replay.toRecord(step)}>
            {t("files-commentary.after", { move: moves[place - 1] })}
          </button>
        {/if}
        {#each commentary.filter(({ after }) => after === place) as { text }}<p>{text}</p>{/each}
      </div>
    {/each}
  </div>
</section>

<style>
section,
.place {
  gap: 6px;
}
.texts {
  gap: 12px;
  max-height: min(420px, 70vh);
  overflow-y: auto;
}
.place {
  justify-items: start;
  padding: 2px 0 2px 8px;
  border-left: 3px solid transparent;
}
[aria-current] {
  border-color: currentColor;
}
p {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
