<!-- Cards that are in no hand and no trick: the kitty, the dead hand, and tricks with no winner. -->
<script lang="ts">
import { cardLabel } from "../../lib/cards";
import { t } from "../../lib/texts";
import type { Layout } from "../../table/tricks/layout";
import Fan from "../../ui/Fan.svelte";
import type { HeartsView } from "../../wire/hearts";

const { view, layout }: { view: HeartsView; layout: Layout } = $props();
const { kitty_size, kitty, dead_hand_size, carried_tricks, carried_points } = $derived(view);
// A small table leaves no gap inside the trick, so they go beside it.
const inside = $derived(view.seats.length > 5 && layout.shape !== "low");
const hemmed = $derived(inside && view.trick.length > 0);
// The ring of cards has room for three lines, and waiting tricks matter most.
const crowded = $derived(hemmed && carried_tricks > 0);
const lines = $derived(
  [
    dead_hand_size && t("hearts-dead-hand", { count: dead_hand_size }),
    kitty_size && !crowded && t("hearts-kitty", { count: kitty_size }),
    carried_tricks && t("hearts-carried", { count: carried_tricks }),
  ].filter(Boolean),
);
const at = $derived(
  inside
    ? layout.centre
    : layout.shape === "low"
      ? { x: layout.width - 56, y: layout.promptY + 6 }
      : {
          x: layout.centre.x + Math.min(layout.cardWidth * 2.8, layout.width / 2 - 54),
          y: layout.promptY - 64,
        },
);
</script>

<div class={["pinned", { hemmed }]} style:left="{at.x}px" style:top="{at.y}px" data-role="aside">
  {#if lines.length && layout.shape !== "low" && !crowded}<Fan cards={[null, null]} width={layout.cardWidth * 0.36} />{/if}
  {#each lines as line}<p>{line}</p>{/each}
  {#if carried_points}<p class="stake">{t("hearts-carried-points", { points: carried_points })}</p>{/if}
  {#if kitty.length && !hemmed}<p>{t("hearts-own-kitty", { cards: kitty.map(cardLabel).join(" ") })}</p>{/if}
</div>

<style>
div {
  display: grid;
  justify-items: center;
  width: clamp(96px, 16vmin, 140px);
  font-size: clamp(12px, 1.9vmin, 15px);
  line-height: 1.15;
  text-align: center;
}
.stake {
  color: var(--gold);
  font-weight: 700;
  white-space: nowrap;
}
.hemmed {
  width: clamp(68px, 12vmin, 110px);
}
</style>
