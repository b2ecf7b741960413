<script lang="ts">
import { toast } from "../lib/toast.svelte";
</script>

<div class="toasts" role="alert">
  {#key toast.count}
    {#if toast.text}<p class="toast paper">{toast.text}</p>{/if}
  {/key}
</div>

<style>
.toasts {
  position: fixed;
  inset: 52px 12px auto;
  z-index: 900;
  display: grid;
  justify-items: center;
  pointer-events: none;
}
/* A dialog hides the page's toast, so it carries its own. */
:global(body:has(dialog[open])) > .toasts {
  display: none;
}
.toast {
  max-width: 420px;
  padding: 10px 16px;
  border: 2px solid var(--gold);
  border-radius: 14px;
  box-shadow: var(--lifted);
  font-weight: 500;
  text-align: center;
  animation: rise 0.18s ease-out;
}
</style>
