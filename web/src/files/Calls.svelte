<!-- A recorded auction, with its explanations. Each call is a button that goes to its step. -->
<script lang="ts">
import AuctionGrid from "../games/bridge/AuctionGrid.svelte";
import { t } from "../lib/texts";
import type { Replay } from "./replay.svelte";
import { alertText, vulnerableSides } from "./words";

const { replay }: { replay: Replay } = $props();
const { calls, alerts, dealer } = $derived(replay.board);
</script>

<section class="stack">
  <h2>{t("bridge-auction")}</h2>
  <AuctionGrid
    {calls}
    dealer={dealer ?? 0}
    vulnerable={vulnerableSides(replay.board)}
    chosen={replay.step < 0 ? replay.step + calls.length - 1 : undefined}
    onchoose={(place) => replay.toRecord(place + 1 - calls.length)}
  >
    {#snippet mark(place)}
      {const note = $derived(alerts.findIndex((alert) => alert.place === place) + 1)}
      {#if note}<sup>{note}</sup>{/if}
    {/snippet}
  </AuctionGrid>
  {#if alerts.length}
    <ol class="muted">
      {#each alerts as { text }}<li>{alertText(text)}</li>{/each}
    </ol>
  {/if}
</section>

<style>
section {
  gap: 6px;
}
sup {
  line-height: 0;
}
ol {
  margin: 0;
  padding-left: 22px;
  overflow-wrap: anywhere;
}
</style>
