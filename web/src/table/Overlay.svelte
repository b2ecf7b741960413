<!-- A sheet of paper over the table. A child of class `scores` scrolls if it must. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/texts";
import Confetti from "./Confetti.svelte";

const { festive = false, children }: { festive?: boolean; children: Snippet } = $props();
</script>

<div class="overlay">
  <section class="panel paper" aria-label={t("scores")} tabindex="-1" {@attach (sheet) => sheet.focus()}>{@render children()}</section>
  {#if festive}<Confetti />{/if}
</div>

<style>
.overlay {
  position: absolute;
  inset: 0;
  z-index: 500;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 10px;
  background: var(--shade);
  /* The table shrinks under a long notice, and the shade must not. */
  box-shadow: 0 0 0 100vmax var(--shade);
}
section {
  display: flex;
  flex-direction: column;
  gap: clamp(6px, 2vh, 14px);
  width: 480px;
  max-width: 100%;
  max-height: 100%;
  padding: clamp(10px, 2.6vh, 22px) clamp(14px, 3vw, 24px);
  outline: 0;
  box-shadow: var(--lifted);
  animation: rise 0.3s ease-out;
}
section > :global(h2) {
  font-size: clamp(1.1rem, 3.8vh, 1.6rem);
  text-align: center;
}
section > :global(h2 svg) {
  margin-right: 8px;
  vertical-align: -0.18em;
}
/* Rows that are cut off fade out. At the end, only the padding does. */
section > :global(.scores) {
  margin-bottom: -16px;
  padding-bottom: 16px;
  mask-image: linear-gradient(to top, transparent 6px, black 18px);
  overflow-y: auto;
}
section > :global(.button) {
  flex-shrink: 0;
}
</style>
