<script lang="ts">
import { t } from "../../lib/texts";
import type { Layout } from "../../table/tricks/layout";

const { layout, onbid }: { layout: Layout; onbid: (bid: number) => void } = $props();
let picked: number | undefined = $state();
// On a short phone, the four rows must still fit between partner's bid and the prompt.
const tallest = $derived(
  layout.shape === "tall" ? Math.max(30, (layout.promptY - layout.centre.y - 35) / 2) : 54,
);
</script>

<div
  class="bids pinned paper"
  style:left="{layout.centre.x}px"
  style:top="{layout.centre.y + (layout.shape === 'tall' ? 0 : 4)}px"
  style:--columns={layout.shape === "tall" ? 4 : 8}
  style:--tallest="{tallest}px"
  role="group"
  aria-label={t("spades-how-many")}
>
  {#each { length: 14 } as _, bid}
    <button type="button" data-bid={bid} aria-pressed={bid === picked} onclick={() => (picked = bid)}>
      {bid || t("spades-nil")}
    </button>
  {/each}
  <button type="button" class="confirm primary" disabled={picked === undefined} onclick={() => onbid(picked ?? 0)}>
    {t("spades-bid")}
  </button>
</div>

<style>
.bids {
  z-index: 60;
  display: grid;
  grid-template-columns: repeat(var(--columns), clamp(43px, 6.5vmin, 54px));
  gap: 3px;
  padding: 6px;
  border-radius: 14px;
  box-shadow: 0 2px 8px rgb(0 0 0 / 0.4);
}
button {
  height: min(var(--tallest), clamp(44px, 6.5vmin, 54px));
  border: 1.5px solid var(--line);
  border-radius: 9px;
  font-weight: 700;
}
[data-bid="0"] {
  font-size: 0.85rem;
}
[aria-pressed="true"] {
  color: white;
  background: var(--green);
}
.confirm {
  grid-column: span 2;
}
.confirm:disabled {
  opacity: 0.45;
}
</style>
