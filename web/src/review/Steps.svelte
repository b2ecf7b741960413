<!-- Moving through the deal, by button and by key. -->
<script lang="ts">
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { Study } from "./study.svelte";

const { study }: { study: Study } = $props();

const KEYS: Record<string, () => void> = {
  ArrowUp: () => study.skip(-1),
  ArrowLeft: () => study.goTo(study.position - 1),
  ArrowRight: () => study.goTo(study.position + 1),
  ArrowDown: () => study.skip(1),
  Home: () => study.goTo(0),
  End: () => study.goTo(study.last),
};
const BUTTONS = [
  { key: "ArrowUp", icon: "skip", turn: 180, name: "previous-decision" },
  { key: "ArrowLeft", icon: "back", turn: 0, name: "previous" },
  { key: "ArrowRight", icon: "next", turn: 0, name: "next" },
  { key: "ArrowDown", icon: "skip", turn: 0, name: "next-decision" },
] as const;

function onkeydown(event: KeyboardEvent) {
  const busy = event.target instanceof Element && event.target.closest("select, dialog");
  if (busy || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}
</script>

<svelte:window {onkeydown} />

<div class="row">
  {#each BUTTONS as { key, icon, turn, name }}
    {const label = $derived(t(`review-step.${name}`))}
    <button type="button" class="button" aria-label={label} title={label} onclick={KEYS[key]}>
      <Icon name={icon} {turn} size={20} />{t(icon === "skip" ? "review-step.decision" : "review-step.move")}
    </button>
  {/each}
</div>

<style>
div {
  justify-content: center;
  gap: 6px;
  padding: 4px 8px 6px;
}
button {
  flex: 1;
  flex-direction: column;
  gap: 0;
  min-width: 0;
  max-width: 120px;
  padding: 2px 0;
  font-size: 0.72rem;
  font-weight: 400;
}
</style>
