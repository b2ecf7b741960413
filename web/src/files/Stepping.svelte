<!-- Forwards and back through a board, by button, slider or key. -->
<script lang="ts">
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { Replay } from "./replay.svelte";

const { replay }: { replay: Replay } = $props();

function onkeydown(event: KeyboardEvent) {
  const elsewhere = (event.target as Element).closest("input, dialog");
  if (elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
  const way = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key as string];
  if (way) move(way, event.shiftKey);
  else if (event.key === "Home") replay.goTo(replay.first);
  else if (event.key === "End") replay.goTo(replay.play.length);
  else return;
  event.preventDefault();
}

function move(way: 1 | -1, far: boolean) {
  if (far) replay.leap(way);
  else replay.goTo(replay.step + way);
}
</script>

<svelte:window {onkeydown} />

{#snippet arrow(way: 1 | -1, far: boolean)}
  {const name = $derived(way > 0 ? "next" : "back")}
  {const label = $derived(t(`files-step.${name}${far ? "-trick" : ""}`))}
  {const atEnd = $derived(replay.step === (way > 0 ? replay.play.length : replay.first))}
  <button type="button" class={["button", way > 0 && !far ? "primary" : "dark"]} aria-label={label} title={label} aria-disabled={atEnd} onclick={() => move(way, far)}>
    <Icon {name} />{#if far}<Icon {name} />{/if}
  </button>
{/snippet}

<div class="row">
  {@render arrow(-1, true)}{@render arrow(-1, false)}
  <input
    class="grow"
    type="range"
    aria-label={t("files-step")}
    min={replay.first}
    max={replay.play.length}
    value={replay.step}
    oninput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
  />
  {@render arrow(1, false)}{@render arrow(1, true)}
</div>

<style>
.row {
  gap: 5px;
}
button {
  gap: 0;
  width: 48px;
  padding: 0;
}
button :global(svg + svg) {
  margin-left: -14px;
}
[aria-disabled="true"] {
  opacity: 0.55;
}
input {
  height: 44px;
  accent-color: var(--gold);
}
</style>
