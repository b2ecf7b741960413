<!-- Some cards in a line, which overlap as much as they must. -->
<script lang="ts" module>
export type Mark = "played" | "mistake" | "better";
</script>

<script lang="ts">
import { sortHand } from "../lib/cards";
import { cardName, t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import Icon from "../ui/Icon.svelte";
import type { Cards } from "../wire/review";

interface Props {
  of: Cards;
  /** Whether the cards that the seat could not see are shown too. */
  open: boolean;
  width: number;
  /** Less than a card's height leaves only its top in sight. */
  height: number;
  /** Each card has a numbered place, and keeps it. */
  slots?: boolean;
  /** Struck through, as at the table. */
  cancelled?: boolean;
  mark?: (card: string, slot: number) => Mark | undefined;
}

const { of, open, width, height, slots = false, cancelled = false, mark }: Props = $props();

const spots = $derived.by(() => {
  const all = of.cards.map((card, slot) => {
    const unseen = of.unseen.includes(slot);
    const face = unseen && !open ? null : card;
    const marked = card && (face || slots) ? mark?.(card, slot) : undefined;
    return { gap: !card, slot, unseen, face, marked };
  });
  if (slots) return all;
  const order = sortHand(all.flatMap(({ face }) => face ?? []));
  const place = (face: string | null) => (face ? order.indexOf(face) : order.length);
  return all.sort((one, other) => place(one.face) - place(other.face));
});

const spoken = $derived.by(() => {
  const backs = spots.filter(({ gap, face }) => !gap && !face).length;
  const faces = spots.flatMap(({ face, slot }) =>
    face ? `${slots ? `${slot + 1}: ` : ""}${cardName(face)}` : [],
  );
  return [...faces, ...(backs ? [t("review.face-down", { count: backs })] : [])].join(", ");
});
</script>

<div class="spread" style:height="{height}px" style:--card="{width}px" style:--step="{width * (slots ? 1.16 : 0.56)}px">
  <span class="unseen">{spoken}</span>
  {#each spots as { gap, slot, unseen, face, marked }}
    <div class={["spot", { whole: marked === "better" }]} aria-hidden="true">
      <div class={["card", marked, { gap, cancelled, peeked: unseen && face }]} data-card={face}>
        {#if !gap}<Card card={face} {width} />{/if}
        {#if slots && !gap}<b>{slot + 1}</b>{/if}
      </div>
      {#if marked && marked !== "played"}
        <i class={marked}><Icon name={marked === "better" ? "check" : "close"} size={12} /></i>
      {/if}
    </div>
  {/each}
</div>

<style>
.spread {
  position: relative;
  display: flex;
  min-width: 0;
}
.spot {
  position: relative;
  flex: 0 1 var(--step);
  width: var(--step);
  min-width: 0;
}
.whole {
  z-index: 1;
  margin: 0 3px;
}
.whole,
.spot:last-child {
  flex: none;
  width: var(--card);
}
.card {
  position: relative;
  width: var(--card);
  height: 100%;
  overflow: hidden;
  border-radius: 4px;
  box-shadow: -1px 1px 3px rgb(0 0 0 / 0.45);
}
.gap {
  border: 1.5px dashed var(--line);
  box-shadow: none;
}
.peeked :global(img) {
  filter: brightness(0.9);
}
.cancelled::after {
  content: "";
  position: absolute;
  inset: 0;
  background:
    linear-gradient(to top left, transparent 45%, var(--red) 47% 53%, transparent 55%),
    rgb(0 0 0 / 0.2);
}
.played {
  --mark: var(--gold);
}
.mistake {
  --mark: #ff6b6b;
}
.better {
  --mark: #5ee6f5;
}
.card:is(.played, .mistake, .better) {
  box-shadow: 0 0 0 3px var(--mark);
}
b,
i {
  position: absolute;
  display: grid;
  place-items: center;
  color: var(--night);
}
b {
  right: 0;
  bottom: 0;
  border-top-left-radius: 5px;
  background: var(--gold);
  font-size: 11px;
  width: 13px;
  height: 14px;
}
i {
  bottom: -6px;
  left: 0;
  z-index: 1;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--mark);
}
</style>
