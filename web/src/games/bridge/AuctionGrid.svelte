<!-- The calls so far, a column for each seat. Touching one asks what it means. -->
<script lang="ts">
import { t } from "../../lib/texts";
import { labelOf } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import type { BridgeView } from "../../wire/bridge";
import Call from "./Call.svelte";

interface Props {
  session: Session;
  touched: number | undefined;
  ontouch: (place: number) => void;
}

const { session, touched, ontouch }: Props = $props();
const view = $derived(session.play.view as BridgeView);
// The player's own column is last, so each row ends with their call.
const seats = $derived([1, 2, 3, 0].map((step) => ((session.table.your_seat ?? 2) + step) % 4));
const alerted = $derived(session.play.alerts.map(({ move }) => move));

function toLatest(node: HTMLElement) {
  if (view.calls.length) node.scrollTop = node.scrollHeight;
}
</script>

<div class="auction">
  <div class="columns">
    {#each seats as seat}
      <div class={["head", { vulnerable: view.vulnerable[seat % 2] }]}>
        <strong>{t(`bridge-seat-${seat}`)}</strong>
        <bdi class="clip">{labelOf(session.table, seat)}</bdi>
      </div>
    {/each}
  </div>
  <div class="columns calls" {@attach toLatest}>
    {#each { length: seats.indexOf(view.dealer) } as _}<span></span>{/each}
    {#each view.calls as call, place}
      <button type="button" data-made={place} aria-pressed={place === touched} onclick={() => ontouch(place)}>
        <Call {call} />{#if alerted.includes(place)}<b title={t("bridge-alert")}>!</b>{/if}
      </button>
    {/each}
    {#if view.phase === "auction"}<span class="next">?</span>{/if}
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
[aria-pressed="true"] {
  background: #f3e6bf;
  box-shadow: inset 0 0 0 1.5px #b8934a;
}
.next {
  background: var(--gold);
  font-weight: 700;
}
b {
  margin-left: 3px;
  padding: 0 5px;
  border-radius: 8px;
  color: white;
  background: #1257c4;
}
</style>
