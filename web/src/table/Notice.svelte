<!-- A slip of paper at the top of the table, about something that the table is waiting for. -->
<script lang="ts">
import type { Snippet } from "svelte";

const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="notice panel paper row wrap">
  <p role="alert">{text}</p>
  {@render children?.()}
</div>

<style>
div {
  position: absolute;
  top: 4px;
  left: 50%;
  z-index: 600;
  justify-content: end;
  gap: 6px;
  width: min(100% - 12px, 520px);
  min-height: 44px;
  padding: 6px 8px 6px 14px;
  box-shadow: var(--lifted);
  font-size: 0.88rem;
  line-height: 1.2;
  translate: -50%;
}
p {
  flex: 1 1 9em;
}
/* A low table has cards right under the top bar, so the slip lies on the bar. */
@media (max-height: 523px) and (orientation: landscape) {
  div {
    position: fixed;
    inset: env(safe-area-inset-top) 132px auto 44px;
    width: auto;
    padding-block: 3px;
    translate: none;
  }
}
</style>
