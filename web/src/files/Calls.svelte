<!-- A recorded auction, with its explanations. Each call leads to its moment. -->
<script lang="ts">
import Call from "../games/bridge/Call.svelte";
import { t } from "../lib/texts";
import type { Replay } from "./replay.svelte";
import { alertText } from "./words";

const { replay }: { replay: Replay } = $props();
const { calls, alerts, dealer } = $derived(replay.board);
const SEATS = [3, 0, 1, 2];
const stepOf = (place: number) => place + 1 - calls.length;
</script>

<section>
  <h2>{t("bridge-auction")}</h2>
  <div>
    {#each SEATS as seat}<strong>{t(`bridge-seat-${seat}`)}</strong>{/each}
    {#each { length: SEATS.indexOf(dealer ?? 0) } as _}<span></span>{/each}
    {#each calls as call, place}
      {const note = $derived(alerts.findIndex((alert) => alert.place === place) + 1)}
      <button type="button" aria-pressed={replay.step < 0 && replay.step === stepOf(place)} onclick={() => replay.toRecord(stepOf(place))}>
        <Call {call} />{#if note}<sup>{note}</sup>{/if}
      </button>
    {/each}
  </div>
  {#if alerts.length}
    <ol class="muted">
      {#each alerts as { text }}<li>{alertText(text)}</li>{/each}
    </ol>
  {/if}
</section>

<style>
div {
  display: grid;
  grid-auto-rows: 30px;
  grid-template-columns: repeat(4, 1fr);
  margin-top: 4px;
  line-height: 30px;
  text-align: center;
}
strong {
  border-bottom: 1px solid var(--line);
  font-weight: 500;
}
sup {
  line-height: 0;
}
[aria-pressed="true"] {
  border-radius: 8px;
  background: #f3e6bf;
}
ol {
  margin: 4px 0 0;
  padding-left: 22px;
  overflow-wrap: anywhere;
}
</style>
