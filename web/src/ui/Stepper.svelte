<!-- Moves through a finished deal by button, key or slider: one move at a time, or in skips. -->
<script lang="ts">
import Icon from "./Icon.svelte";

interface Props {
  position: number;
  first: number;
  last: number;
  /** The buttons' names, from left to right: skip back, back, next, skip ahead. */
  labels: string[];
  /** Words under the buttons' icons. */
  captions?: { move: string; skip: string };
  /** The name of a slider between the buttons, if there is to be one. */
  slider?: string;
  /** Whether the up and down keys skip too. A page that scrolls needs them for that. */
  verticalKeys?: boolean;
  onmove: (position: number) => void;
  onskip: (way: 1 | -1) => void;
}
const { position, first, last, labels, captions, slider, verticalKeys, onmove, onskip }: Props =
  $props();

function step(way: 1 | -1, skips: boolean) {
  if (skips) onskip(way);
  else onmove(Math.max(first, Math.min(last, position + way)));
}

function onkeydown(event: KeyboardEvent) {
  const busy = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (busy || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "ArrowLeft") step(-1, event.shiftKey);
  else if (event.key === "ArrowRight") step(1, event.shiftKey);
  else if (event.key === "ArrowUp" && verticalKeys) onskip(-1);
  else if (event.key === "ArrowDown" && verticalKeys) onskip(1);
  else if (event.key === "Home") onmove(first);
  else if (event.key === "End") onmove(last);
  else return;
  event.preventDefault();
}
</script>

<svelte:window {onkeydown} />

{#snippet button(label: string, way: 1 | -1, skips: boolean)}
  <button
    type="button"
    class={["button", way > 0 && !skips ? "primary" : "dark"]}
    aria-label={label}
    title={label}
    aria-disabled={position === (way > 0 ? last : first)}
    onclick={() => step(way, skips)}
  >
    <Icon name={skips ? "skip" : "next"} turn={way > 0 ? 0 : 180} size={20} />{skips ? captions?.skip : captions?.move}
  </button>
{/snippet}

<div class={["row", { captions }]}>
  {@render button(labels[0], -1, true)}{@render button(labels[1], -1, false)}
  {#if slider}
    <input
      class="grow"
      type="range"
      aria-label={slider}
      min={first}
      max={last}
      value={position}
      oninput={(event) => onmove(event.currentTarget.valueAsNumber)}
    />
  {/if}
  {@render button(labels[2], 1, false)}{@render button(labels[3], 1, true)}
</div>

<style>
.row {
  justify-content: center;
  gap: 5px;
}
button {
  flex-direction: column;
  gap: 0;
  width: 48px;
  padding: 2px 0;
}
.captions {
  padding: 4px 8px 6px;
}
.captions button {
  flex: 1;
  min-width: 0;
  max-width: 120px;
  font-size: 0.72rem;
  font-weight: 400;
}
[aria-disabled="true"] {
  opacity: 0.55;
}
input {
  height: 44px;
  accent-color: var(--gold);
}
</style>
