<!-- The four hands as a newspaper prints them, with North at the top. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { SYMBOLS } from "../../lib/cards";
import { t } from "../../lib/texts";
import { COMPASS, isRed } from "./words";

interface Props {
  /** An empty hand is one that is not known. */
  hands: string[][];
  players?: string[];
  /** By side. */
  vulnerable?: boolean[];
  /** The cards to strike out. */
  played?: string[];
  turn?: number;
  /** Small and flat, for a score sheet. */
  compact?: boolean;
  /** What goes in the grid areas `middle`, `top-left`, `top-right`, `bottom-left` and `bottom-right`. */
  children?: Snippet;
}
const {
  hands,
  players = [],
  vulnerable = [],
  played = [],
  turn,
  compact,
  children,
}: Props = $props();
</script>

<div class={["diagram", { compact }]}>
  {@render children?.()}
  {#each hands as hand, seat}
    <div class={["hand", "paper", { turn: seat === turn }]} style:grid-area={COMPASS[seat]} data-seat={seat}>
      <p class={["name", "clip", { vulnerable: vulnerable[seat % 2] }]}>
        <strong>{t(`bridge-seat-${seat}${players[seat] ? ".letter" : ""}`)}</strong>
        <bdi>{players[seat]}</bdi>
      </p>
      {#each [..."SHDC"] as suit}
        <p class="suit">
          <span class={["symbol", { red: isRed(suit) }]}>{SYMBOLS[suit]}</span>
          <span class="ranks">
            {#each hand.filter((card) => card[1] === suit) as card}
              <svelte:element this={played.includes(card) ? "s" : "b"} class={{ ten: card[0] === "T" }}>{card[0].replace("T", "10")}</svelte:element>
            {:else}
              {hand.length ? "–" : "?"}
            {/each}
          </span>
        </p>
      {/each}
    </div>
  {/each}
</div>

<style>
.diagram {
  display: grid;
  grid-template:
    "top-left north north north top-right" auto
    "west west middle east east" auto
    "bottom-left south south south bottom-right" auto
    / minmax(0, 30fr) minmax(0, 4fr) minmax(0, 30fr) minmax(0, 4fr) minmax(0, 30fr);
  align-items: center;
  gap: 0.4em 0.15em;
  font-size: clamp(14px, min(4.2vw, 2.5vh), 20px);
  line-height: 1.25;
}
.hand {
  padding-bottom: 0.2em;
  overflow: hidden;
  border-radius: 0.6em;
  box-shadow: 0 2px 8px rgb(0 0 0 / 0.3);
}
.turn {
  box-shadow: 0 0 0 3px var(--gold);
}
.name {
  padding: 0.1em 0.5em;
  background: #e7e2cf;
  font-size: 0.82em;
}
.vulnerable {
  color: white;
  background: var(--red);
}
.suit {
  display: flex;
  gap: 0.25em;
  padding: 0 0.3em;
}
.symbol {
  flex: 0 0 0.9em;
  text-align: center;
}
.red {
  color: var(--red);
}
.ranks {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.22em;
  font-weight: 600;
}
.ten {
  margin: 0 0.1em 0 -0.05em;
  letter-spacing: -0.1em;
}
b {
  font-weight: inherit;
}
s {
  color: #636d66;
  font-weight: 400;
}
.compact {
  grid-template-columns: minmax(0, 1fr) 0 minmax(0, 1fr) 0 minmax(0, 1fr);
  gap: 0;
  font-size: 14px;
  line-height: 1.15;
}
.compact .hand {
  box-shadow: inset 0 0 0 1px #e7e2cf;
}
.compact .ranks {
  column-gap: 0.15em;
}
</style>
