<!-- One table as the teacher sees it: the four hands, with the trick in play between them. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Call from "../games/bridge/Call.svelte";
import HandDiagram from "../games/bridge/HandDiagram.svelte";
import {
  COMPASS,
  contractLabel,
  isRed,
  resultLabel,
  seatLabel,
  sideLabel,
} from "../games/bridge/words";
import { cardLabel } from "../lib/cards";
import { t } from "../lib/texts";
import { completed, sidesOf } from "../themes/boards";
import type { ClassInfo } from "../wire/classes";
import { personName } from "./words";

interface Props {
  info: ClassInfo;
  table: number;
  compact?: boolean;
  /** For the two lower corners. */
  children?: Snippet;
}

const { info, table, compact, children }: Props = $props();
const { table_id, board: number, people, progress } = $derived(info.tables[table]);
const board = $derived(info.prepared.find((one) => one.number === number));
const result = $derived(info.results.find((line) => line.table_id === table_id)?.result);
const cards = $derived(progress?.cards ?? []);
// A finished trick stays until the next lead.
const trick = $derived(cards.slice(-(cards.length % 4 || 4)));
const lastCalls = $derived(
  progress && board && !progress.contract
    ? progress.calls.map((call, place) => ({ call, seat: (board.dealer + place) % 4 })).slice(-4)
    : [],
);
</script>

{#if board}
  <HandDiagram
    hands={completed(board.hands)}
    players={people.map((person, seat) => personName(info, progress?.covered.includes(seat) ? null : person))}
    vulnerable={sidesOf(board.vulnerable)}
    played={cards.map(({ card }) => card)}
    turn={progress?.turn ?? undefined}
    {compact}
  >
    <p class="corner" style:grid-area="top-left">
      {t("bridge-board", { number: board.number })}
      <strong data-role="contract">
        {#if result}{resultLabel(result)}
        {:else if progress?.contract}{contractLabel(progress.contract)} {seatLabel(progress.contract.declarer)}
        {:else}{t(progress ? "bridge-auction" : info.homework ? "class-table.idle" : "class-table.not-begun")}{/if}
      </strong>
    </p>
    <p class="corner end" style:grid-area="top-right">
      {#if result}
        <strong>{t("class-table.finished")}</strong>
      {:else if progress?.contract}
        {#each progress.tricks as count, side}<span>{sideLabel(side)} <b>{count}</b></span>{/each}
      {/if}
    </p>
    <div class="middle" data-role="trick">
      {#each trick as { seat, card }}
        <span class={["paper", { red: isRed(card[1]) }]} style:grid-area={COMPASS[seat]}>{cardLabel(card)}</span>
      {/each}
      {#each lastCalls as { seat, call }}
        <span class="paper" style:grid-area={COMPASS[seat]}><Call {call} /></span>
      {/each}
    </div>
    {@render children?.()}
  </HandDiagram>
{/if}

<style>
.corner {
  display: grid;
  align-self: start;
  padding: 2px 4px;
}
.end {
  text-align: right;
}
.middle {
  display: grid;
  grid-area: middle;
  grid-template: "north north" 1fr "west east" 1fr "south south" 1fr / 1fr 1fr;
  place-items: center;
  gap: 2px;
}
.middle > span {
  min-width: 2.6em;
  padding: 0.15em;
  border-radius: 0.35em;
  font-weight: 700;
  text-align: center;
}
.middle > .red {
  color: var(--red);
}
</style>
