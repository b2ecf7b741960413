<!-- The end of a board in a class: the teacher's note, the results so far, and the next board. -->
<script lang="ts">
import DealtHands from "../games/bridge/DealtHands.svelte";
import { resultLabel } from "../games/bridge/words";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import ReviewLink from "../review/ReviewLink.svelte";
import Overlay from "../table/Overlay.svelte";
import type { Session } from "../table/session.svelte";
import Disconnected from "../ui/Disconnected.svelte";
import type { BridgeView } from "../wire/bridge";
import BoardResults from "./BoardResults.svelte";
import type { ClassClient } from "./client.svelte";
import { teacherName } from "./words";

const { session, client, board }: { session: Session; client: ClassClient; board: number } =
  $props();
const view = $derived(session.play.view as BridgeView);
// For a moment, the class may not have heard that this board is over.
const info = $derived(
  client.latest?.next?.table_id === session.table.id ? undefined : client.latest,
);
</script>

<Overlay>
  <h2>{t("bridge-board", { number: board })}: {resultLabel(view.sheet.results[0])}</h2>
  <div class="scores stack">
    {#if info}<BoardResults {info} {board} />{/if}
    <Disconnected status={client.status} />
    <DealtHands hands={view.face_up} />
  </div>
  {#if !info}
    <p class="muted" role="status">{t("bridge-wait")}</p>
  {:else if !info.next}
    <p class="muted" role="status">
      {t(info.phase === "over" ? "error-class-over" : info.homework ? "class-wait.homework" : "class-wait", { name: teacherName(info) })}
    </p>
  {/if}
  <div class="row wrap">
    <ReviewLink id={session.table.id} deal={1} />
    {#if info?.next}
      <a class="button primary" href={to(`t/${info.next.table_id}`)} onclick={follow}>{t("event-next", { board: info.next.board })}</a>
    {:else if info?.linked_homework}
      <a class="button primary" href={to(`t/${info.linked_homework}`)} onclick={follow}>{t("class-homework.go")}</a>
    {:else}
      <a class="button" href={to(`t/${session.table.event}`)} onclick={follow}>{t("class.back")}</a>
    {/if}
  </div>
</Overlay>

<style>
.stack {
  gap: 6px;
}
.wrap > :global(.button) {
  flex: auto;
}
p {
  text-align: center;
}
</style>
