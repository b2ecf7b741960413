<!-- The four hands round the trick, with the cards already played struck out. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Call from "../games/bridge/Call.svelte";
import { isRed, seatLabel } from "../games/bridge/words";
import { SYMBOLS } from "../lib/cards";
import { cardName, t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import type { FileBoard } from "../wire/files";
import type { Moment } from "./replay.svelte";
import { vulnerableSides } from "./words";

const { board, moment, children }: { board: FileBoard; moment: Moment; children: Snippet } =
  $props();
const AREAS = ["north", "east", "south", "west"];

let width = $state(0);

const { calls, played, leaders } = $derived(moment);
// A finished trick stays in sight until the next lead.
const number = $derived(Math.max(0, Math.ceil(played.length / 4) - 1));
const trick = $derived(played.slice(4 * number));
const turn = $derived(
  played.length < 52 && leaders.length ? (leaders[leaders.length - 1] + played.length) % 4 : -1,
);
const vulnerable = $derived(vulnerableSides(board));
</script>

<div class="diagram">
  {@render children()}
  {#each board.hands as hand, seat}
    <div class={["hand", "paper", { turn: seat === turn }]} style:grid-area={AREAS[seat]} data-seat={seat}>
      <p class={["name", "clip", { vulnerable: vulnerable[seat % 2] }]}>
        <strong>{t(`bridge-seat-${seat}${board.players[seat] ? ".letter" : ""}`)}</strong>
        <bdi>{board.players[seat]}</bdi>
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
  <div class="middle" bind:clientWidth={width}>
    {#each trick as card, order (card)}
      {const seat = $derived((leaders[number] + order) % 4)}
      <div class={["pinned", AREAS[seat], { won: seat === leaders[number + 1] }]} role="img" aria-label="{seatLabel(seat)}: {cardName(card)}" data-card={card}>
        <Card {card} width={width * 0.4} />
      </div>
    {/each}
    {#if !leaders.length}
      {#each calls as call, place}
        {#if place >= calls.length - 3}
          <div class={["pinned", "call", "paper", AREAS[((board.dealer ?? 0) + place) % 4]]}><Call {call} /></div>
        {/if}
      {/each}
    {/if}
  </div>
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
  color: #6b756e;
  font-weight: 400;
}
.middle {
  position: relative;
  grid-area: middle;
  aspect-ratio: 1;
}
.pinned {
  top: 50%;
  left: 50%;
  border-radius: 0.3em;
}
/* Stacked so that no card covers another's index. */
.north {
  top: 28%;
}
.south {
  z-index: 3;
  top: 72%;
}
.west {
  z-index: 1;
  left: 24%;
}
.east {
  z-index: 2;
  left: 76%;
}
.won {
  box-shadow: 0 0 0 3px var(--gold);
}
.call {
  padding: 0 0.3em;
  font-size: 0.85em;
}
</style>
