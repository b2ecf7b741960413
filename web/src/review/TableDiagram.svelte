<!-- Any game's cards: a line for each seat or, where there is room, the seats round a table. -->
<script lang="ts">
import { innerHeight } from "svelte/reactivity/window";
import { phrase } from "../coach/phrase";
import { gameModule } from "../games";
import { figure } from "../lib/texts";
import { targetsOf } from "../table/moves";
import { labelOf } from "../table/names";
import CardRow, { type Mark } from "./CardRow.svelte";
import Centre from "./Centre.svelte";
import type { ReviewViewer } from "./viewer.svelte";

const { viewer, open }: { viewer: ReviewViewer; open: boolean } = $props();
const { review, table, frame, verdict } = $derived(viewer);
const { diagram } = $derived(frame);
const SIDES = [[], [], ["s", "n"], ["s", "w", "e"], ["s", "w", "n", "e"]];

let room = $state(0);
const count = $derived(table.seats.length);
const sides = $derived(room >= 680 ? SIDES[count] : undefined);
const columns = $derived(!sides && (room >= 680 || (diagram.slots && count > 3)) ? 2 : 1);
const lines = $derived(Math.ceil(count / columns));
// Where height is short, each name stands beside its cards, of which only the tops may show.
const tight = $derived(
  !sides && columns === 1 && lines > ((innerHeight.current ?? 0) > 480 ? 6 : 2),
);
const width = $derived.by(() => {
  if (room >= 680) return sides ? Math.min(66, room / 13) : lines > 3 ? 50 : 62;
  return tight || columns > 1 ? 32 : room > 480 ? 48 : 38;
});
const height = $derived(width * (lines > 4 && columns === 1 ? 0.9 : 1.4));
// Clockwise, so that the studied seat comes last, at the bottom.
const order = $derived(table.seats.map((_, step) => (review.studied.seat + step + 1) % count));

const played = $derived(targetsOf(frame.move, table.game, frame.seat));
const better = $derived(verdict?.mistake ? targetsOf(verdict.best, table.game, frame.seat) : []);

function markOf(seat: number, inFront: boolean, card: string, slot: number): Mark | undefined {
  const target = diagram.slots && !inFront ? `${seat}.${slot}` : seat === diagram.turn ? card : "";
  if (!played.includes(target)) return better.includes(target) ? "better" : undefined;
  // With two packs, the twin of the card played may still be in the hand.
  if (!inFront && !diagram.slots) return undefined;
  // In a move with several targets, only what the better one does differently is wrong.
  return verdict?.mistake && !better.includes(target) ? "mistake" : "played";
}
</script>

<div
  class={["diagram", sides ? "round" : "lines", { tight }]}
  style:--lines={lines}
  style:--front="{width * (diagram.slots ? 1.2 : 2)}px"
  bind:clientWidth={room}
>
  <div class="seats">
    {#each order as seat, line (seat)}
      {const { hand, front, notes } = $derived(diagram.seats[seat])}
      {const cancelled = $derived(gameModule(table.game).coach?.isStruckOut?.(diagram.seats[seat]))}
      {const side = $derived(sides?.[(line + 1) % count])}
      <div class="seat" data-seat={seat}>
        <div class={["holder", side, { active: seat === diagram.turn }]}>
          <p class="clip">
            <strong><bdi>{labelOf(table, seat)}</bdi></strong>
            <span class="muted">{notes.map((note) => phrase(note, table)).join(" · ")}</span>
          </p>
          <CardRow of={hand} {open} {width} {height} slots={diagram.slots} mark={(card, slot) => markOf(seat, false, card, slot)} />
        </div>
        <div class={["front", side]}>
          {#if viewer.position === viewer.last}
            <strong>{figure(review.points[seat], true)}</strong>
          {:else}
            <CardRow of={front} {cancelled} {open} {width} {height} mark={(card, slot) => markOf(seat, true, card, slot)} />
          {/if}
        </div>
      </div>
    {/each}
  </div>
  <div class="centre"><Centre {diagram} {table} {open} {width} height={sides || diagram.slots ? height : width * 0.85} /></div>
</div>

<style>
p {
  margin-bottom: 1px;
  font-size: 0.8rem;
  line-height: 1.3;
}
.muted {
  margin-left: 4px;
  font-size: inherit;
}
.active strong {
  padding: 0 4px;
  border-radius: 8px;
  color: var(--night);
  background: var(--gold);
}
.front {
  display: flex;
  justify-content: center;
  min-width: 0;
}
.front strong {
  color: var(--gold);
  font: 600 1.25rem var(--display);
}
.lines .seats {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--lines), auto);
  gap: clamp(1px, 1vw - 3px, 12px) 2vw;
}
.lines .seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr) var(--front);
  gap: 4px;
}
.lines .front {
  align-items: end;
  border-left: 1px solid var(--line);
}
.tight .holder {
  display: grid;
  column-gap: 3px;
  grid-template-columns: 68px minmax(0, 1fr);
}
.tight p {
  display: grid;
  align-content: center;
  font-size: 11px;
  line-height: 1.2;
}
.tight p > * {
  overflow: hidden;
  text-overflow: ellipsis;
}
.tight .muted {
  margin: 0;
}
.centre {
  display: flex;
  gap: 14px;
}
.centre:has(> :global(*)) {
  margin-top: 6px;
}
.round {
  display: grid;
  grid-template: auto minmax(210px, auto) auto / repeat(3, minmax(0, 1fr));
  place-items: center;
  gap: 10px 14px;
}
.round :is(.seats, .seat) {
  display: contents;
}
.round p {
  margin-bottom: 5px;
  font-size: 0.95rem;
}
.round .holder {
  max-width: 100%;
}
.holder.n {
  grid-area: 1 / 2;
}
.holder.w {
  grid-area: 2 / 1;
}
.holder.e {
  grid-area: 2 / 3;
}
.holder.s {
  grid-area: 3 / 1 / 4 / 4;
}
.round .front {
  grid-area: 2 / 2;
  max-width: 36%;
}
.front.n {
  align-self: start;
}
.front.s {
  align-self: end;
}
.front.w {
  justify-self: start;
  margin-left: 6%;
}
.front.e {
  justify-self: end;
  margin-right: 6%;
}
.round .centre {
  grid-area: 1 / 1;
  place-self: start stretch;
}
</style>
