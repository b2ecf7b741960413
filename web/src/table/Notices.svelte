<!-- Where hints, refusals, requests and chat appear: in a band under a narrow bar, or in a wide one. -->
<script lang="ts">
import Toast from "../ui/Toast.svelte";
import { dock } from "./dock.svelte";

/** `inBar` is for a page that has no room for the band. */
const { inBar = false }: { inBar?: boolean } = $props();

function serve(node: HTMLElement) {
  const observer = new ResizeObserver(() => {
    dock.bottom = node.getBoundingClientRect().bottom;
  });
  observer.observe(node);
  Object.assign(dock, { node, spare: !inBar });
  return () => {
    observer.disconnect();
    if (dock.node === node) Object.assign(dock, { node: undefined, bottom: 0 });
  };
}
</script>

<div class={["notices", { band: !inBar }]}>
  <div class="slips" {@attach serve}><Toast docked /></div>
</div>

<style>
.notices {
  position: relative;
  flex: 1 1 0;
  align-self: start;
}
.slips {
  position: absolute;
  inset: 0 0 auto;
  z-index: 900;
  display: grid;
  grid-template-columns: minmax(0, 640px);
  place-content: center;
  min-height: 44px;
  padding: 1px 4px;
  font-size: 14px;
  line-height: 1.2;
  pointer-events: none;
}
.slips > :global(.docked) {
  margin-block: 1px;
  pointer-events: auto;
}
.slips:has(:global(:is(.docked, .toast))) > :global(.idle) {
  display: none;
}
:global(header:has(> .notices) > h1.grow) {
  flex: 0 1 auto;
}
/* In a short bar, the title makes way. */
@media (max-width: 999px) {
  :global(header:has(.docked, .toast) > h1.grow) {
    width: var(--title-width, 0);
  }
}
@media (max-width: 599px) and (orientation: portrait) {
  :global(header:has(> .band)) {
    --title-width: auto;
  }
  .band .slips {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 44px);
    min-height: var(--band);
  }
}
@media (min-width: 900px) and (min-height: 524px) {
  .slips {
    font-size: 16px;
  }
}
</style>
