<!-- The state of the deal: a line along the top of the felt. -->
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
}
@media (max-height: 523px) and (orientation: landscape) {
  div {
    height: 26px;
  }
}
@media (min-width: 900px) and (min-height: 524px) {
  div {
    top: 4px;
    gap: 8px;
    --glass: rgb(255 255 255 / 0.1);
  }
  div :global(.chip) {
    padding: 3px 12px;
    font-size: 0.95rem;
  }
}
</style>
