<!-- The calls of an auction, a column for each seat. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Call from "./Call.svelte";
import { seatLabel } from "./words";

interface Props {
  calls: string[];
  dealer: number;
  /** By side. */
  vulnerable?: boolean[];
  /** The seat whose column is last. A printed auction ends with South's. */
  last?: number;
  names?: string[];
  unfinished?: boolean;
  chosen?: number;
  /** Without it, the calls are not buttons, and the rows are closer together. */
  onchoose?: (place: number) => void;
  /** What follows the call at a place. */
  mark?: Snippet<[number]>;
}

const {
  calls,
  dealer,
  vulnerable = [],
  last = 2,
  names,
  unfinished,
  chosen,
  onchoose,
  mark,
}: Props = $props();
const seats = $derived([1, 2, 3, 0].map((step) => (last + step) % 4));

function toLatest(node: HTMLElement) {
  if (calls.length) node.scrollTop = node.scrollHeight;
}
</script>

<div class="auction">
  <div class="columns">
    {#each seats as seat}
      <div class={["head", { vulnerable: vulnerable[seat % 2] }]}>
        <strong>{seatLabel(seat)}</strong>
        {#if names}<bdi class="clip">{names[seat]}</bdi>{/if}
      </div>
    {/each}
  </div>
  <div class={["columns calls", { close: !onchoose }]} {@attach toLatest}>
    {#each { length: seats.indexOf(dealer) } as _}<span></span>{/each}
    {#each calls as call, place}
      {#if onchoose}
        <button type="button" data-made={place} aria-pressed={place === chosen} onclick={() => onchoose(place)}>
          <Call {call} />{@render mark?.(place)}
        </button>
      {:else}
        <Call {call} />
      {/if}
    {/each}
    {#if unfinished}<span class="next">?</span>{/if}
  </div>
</div>

<style>
.auction {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.columns {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 2px;
  text-align: center;
}
.head {
  display: grid;
  padding: 2px;
  border-radius: 6px;
  background: #e7e2cf;
  font-size: 12px;
  line-height: 1.2;
}
.vulnerable {
  color: white;
  background: var(--red);
}
.calls {
  align-content: start;
  margin-top: 2px;
  overflow-y: auto;
}
.calls > * {
  height: 30px;
  border-radius: 6px;
  line-height: 30px;
}
.close {
  row-gap: 0;
  line-height: 1.25;
}
.close > * {
  height: auto;
}
[aria-pressed="true"] {
  background: #f3e6bf;
  box-shadow: inset 0 0 0 1.5px #b8934a;
}
.next {
  background: var(--gold);
  font-weight: 700;
}
</style>
