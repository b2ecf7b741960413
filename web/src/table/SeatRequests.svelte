<!-- For the host: someone who is watching asks for a seat. -->
<script lang="ts">
import { t } from "../lib/texts";
import Notice from "./Notice.svelte";
import { nameOf, seatsToGive } from "./names";
import { addSeat, canAddSeat } from "./rules";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
const request = $derived(table.requests[0]);
const asking = $derived(
  session.frame?.play.phase === "over" ? "seat-request.rematch" : "seat-request",
);
const available = $derived(seatsToGive(table));
</script>

{#if request}
  {const { spectator, name } = $derived(request)}
  <Notice text={t(available.length ? asking : "seat-request.full", { name })}>
    <button type="button" class="button small" onclick={() => session.send({ type: "refuse-seat", spectator })}>
      {t("refuse-seat")}
    </button>
    {#if available.length}
      <div class="seats row wrap">
        {#each available as seat}
          <button type="button" class="button small" onclick={() => session.send({ type: "give-seat", seat, spectator })}>
            <bdi>{nameOf(table, seat)}</bdi>
          </button>
        {/each}
      </div>
    {:else if canAddSeat(session)}
      <div>
        <button type="button" class="button small primary" onclick={() => addSeat(session, spectator)}>
          {t("add-seat.for", { name })}
        </button>
      </div>
    {/if}
  </Notice>
{/if}

<style>
div {
  width: 100%;
  padding-bottom: 4px;
}
/* On a low screen, more rows of seats would leave no room for the table. */
@media (max-height: 523px) {
  .seats {
    flex-wrap: nowrap;
    gap: 4px;
    overflow-x: auto;
  }
  .seats button {
    flex: none;
  }
}
</style>
