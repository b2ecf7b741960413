<script lang="ts">
import { toast } from "../lib/toast.svelte";

/** A `docked` toast is one of a table's notices, and floats over nothing. */
const { docked = false }: { docked?: boolean } = $props();
</script>

<div class={["toasts", { floating: !docked }]} role="alert">
  {#key toast.count}
    {#if toast.text}<p class="toast paper">{toast.text}</p>{/if}
  {/key}
</div>

<style>
.toasts {
  display: grid;
  justify-items: center;
  pointer-events: none;
}
.floating {
  position: fixed;
  inset: 52px 12px auto;
  z-index: 900;
}
/* At a table, the seats and the scores start right under the bar. */
:global(body:has([data-phase])) .floating {
  top: calc(env(safe-area-inset-top) + 2px);
}
/* A dialog and a table each carry their own toast, and only the foremost shows. */
:global(body:has(dialog[open], .notices)) > .toasts,
:global(body:has(dialog[open]) .notices) .toasts {
  display: none;
}
.toast {
  margin-block: 1px;
  padding: 2px 10px;
  border: 2px solid var(--gold);
  border-radius: 14px;
  font-weight: 500;
  text-align: center;
  overflow-wrap: anywhere;
  display: grid;
  align-items: center;
  min-height: 40px;
}
.floating .toast {
  max-width: 420px;
  padding: 8px 16px;
  box-shadow: var(--lifted);
  animation: rise 0.18s ease-out;
}
</style>
