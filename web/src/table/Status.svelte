<!-- The state of the deal: in the top bar where that has room, and otherwise just under it. -->
<script lang="ts">
import type { Snippet } from "svelte";

const { children }: { children: Snippet } = $props();
</script>

<div class="row">{@render children()}</div>

<style>
div {
  position: absolute;
  inset: 0 4px auto;
  z-index: 42;
  justify-content: center;
  gap: 4px;
  height: 32px;
  container-type: inline-size;
}
@media (min-width: 700px), (max-height: 523px) and (orientation: landscape) {
  div {
    position: fixed;
    inset: env(safe-area-inset-top) var(--buttons, 176px) auto 140px;
    height: 44px;
    /* A lesson shrinks its table, but not the bar that this lies on. */
    zoom: var(--unzoom, 1);
    --glass: rgb(255 255 255 / 0.1);
  }
}
@media (min-width: 900px) {
  div {
    gap: 8px;
    left: var(--buttons, 176px);
  }
  div :global(.chip) {
    padding: 3px 12px;
    font-size: 0.95rem;
  }
}
</style>
