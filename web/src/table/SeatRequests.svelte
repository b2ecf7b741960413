<!-- Joining a table with no free seat: a spectator asks, and the host gives one. -->
<script lang="ts">
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import IconButton from "../ui/IconButton.svelte";
import NameForm from "./NameForm.svelte";
import { nameOf } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const table = $derived(session.table);
let asking = $state(false);
let ignored: number[] = $state([]);
const request = $derived(table.requests.find(({ spectator }) => !ignored.includes(spectator)));
const available = $derived(table.seats.flatMap((seat, number) => (seat.present ? [] : [number])));

function ask(name: string) {
  session.sit(name);
  asking = false;
}
</script>

{#if request && available.length}
  {const { spectator, name } = $derived(request)}
  <section class="request panel paper" aria-label={t("seat-request", { name })}>
    <div class="row">
      <p class="grow" role="status">{t("seat-request", { name })}</p>
      <IconButton icon="close" label={t("close")} onclick={() => ignored.push(spectator)} />
    </div>
    <div class="choices row">
      {#each available as seat}
        <button type="button" class="button small" onclick={() => session.send({ type: "give-seat", seat, spectator })}>
          <bdi>{nameOf(table, seat)}</bdi>
        </button>
      {/each}
    </div>
  </section>
{:else if table.your_seat === null && session.frame && session.play.phase !== "over"}
  <div class="watching row">
    <p>{t(table.you_asked ? "seat-asked" : "watching")}</p>
    {#if !table.you_asked && !table.event && available.length}
      <button type="button" class="button primary small" onclick={() => (asking = true)}>
        {t("ask-for-seat")}
      </button>
    {/if}
  </div>
{/if}
{#if asking}
  <Dialog title={t("ask-for-seat")} onclose={() => (asking = false)}>
    <p>{t("ask-for-seat.how")}</p>
    <NameForm action={t("ask-for-seat.send")} onname={ask} />
  </Dialog>
{/if}

<style>
.request,
.watching {
  position: absolute;
  left: 50%;
  z-index: 600;
  max-width: calc(100% - 16px);
  transform: translateX(-50%);
}
.request {
  top: 8px;
  width: 400px;
  padding: 4px 4px 12px 14px;
}
.choices {
  flex-wrap: wrap;
}
.watching {
  bottom: 6px;
  width: max-content;
  min-height: 44px;
  padding: 4px 8px 4px 16px;
  border-radius: 22px;
  background: #072017;
  font-size: 0.9rem;
}
</style>
