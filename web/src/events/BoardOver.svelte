<!-- The end of a board in an event: how the other tables did, and the way on. -->
<script lang="ts">
import { untrack } from "svelte";
import DealtHands from "../games/bridge/DealtHands.svelte";
import type { Bridge } from "../games/bridge/types";
import { resultLabel } from "../games/bridge/words";
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import ReviewLink from "../review/ReviewLink.svelte";
import type { Session } from "../table/session.svelte";
import Veil from "../table/Veil.svelte";
import Swing from "./Swing.svelte";
import Traveller from "./Traveller.svelte";
import { Watch } from "./watch.svelte";

const { session, id }: { session: Session<Bridge>; id: string } = $props();
const watch = new Watch(untrack(() => id));
const view = $derived(session.play.view);
const sheet = $derived(watch.info?.travellers.find(({ board }) => board === view.rules.board));
const next = $derived(watch.info?.next);
// For a moment, the event may not have heard that this board is over.
const behind = $derived(!watch.info || next?.table_id === session.table.id);
</script>

<Veil>
  <h2>{t("bridge-board", { number: view.rules.board })}</h2>
  <div class="scores stack">
    <p class="result">{resultLabel(view.sheet.results[0])}</p>
    {#if sheet && !behind}
      <p class="swing">
        <Swing event={watch.event} {sheet}><span class="muted">{t("event-travellers.alone")}</span></Swing>
      </p>
      <Traveller event={watch.event} {sheet} />
    {/if}
    <DealtHands hands={view.face_up} />
  </div>
  <div class="row wrap">
    <ReviewLink id={session.table.id} deal={1} />
    {#if behind}
      <p class="grow muted" role="status">{t("bridge-wait")}</p>
    {:else if next?.ready}
      <a class="button" href="t/{id}" onclick={follow}>{t("event.short")}</a>
      <a class="button primary" href="t/{next.table_id}" onclick={follow}>{t("event-next", { board: next.board })}</a>
    {:else}
      <a class="button primary" href="t/{id}" onclick={follow}>{t(next ? "event.back" : "event-next.results")}</a>
    {/if}
  </div>
</Veil>

<style>
.stack {
  gap: 4px;
}
.wrap > :global(.button) {
  flex: auto;
}
.result {
  font-size: 1.15rem;
  font-weight: 700;
}
.swing {
  font: 600 1.6rem var(--display);
}
.swing .muted {
  font: 0.875rem system-ui, sans-serif;
}
p {
  text-align: center;
}
</style>
