<!-- The auction with what its calls mean and, while it lasts, the bidding box. -->
<script lang="ts">
import { untrack } from "svelte";
import { room } from "../../lib/room.svelte";
import { t } from "../../lib/texts";
import { nameOf } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import Dialog from "../../ui/Dialog.svelte";
import type { BridgeView, Glosses } from "../../wire/bridge";
import AuctionGrid from "./AuctionGrid.svelte";
import BiddingBox from "./BiddingBox.svelte";
import Call from "./Call.svelte";
import { glossDetails } from "./words";

const { session, wide = false }: { session: Session; wide?: boolean } = $props();
const { table, play } = $derived(session);
const view = $derived(play.view as BridgeView);
const offer = $derived(session.offers.find(({ verb }) => verb === "call"));
const count = $derived(view.calls.length);
const online = $derived(session.status === "online");

let touched: number | undefined = $state();
let picked: string | undefined = $state();
/** The alert that goes with the call being picked. */
let alert: string | undefined = $state();
let writing: string | undefined = $state();

const lastBid = $derived(view.calls.map((call) => call !== "P").lastIndexOf(true));
const place = $derived(picked ? undefined : (touched ?? (lastBid < 0 ? undefined : lastBid)));
const caller = $derived(place === undefined ? table.your_seat : (view.dealer + place) % 4);
const gloss = $derived.by(() => {
  const glosses = session.glosses as Glosses | undefined;
  if (place !== undefined)
    return glosses?.made[place]?.call === view.calls[place] ? glosses.made[place] : undefined;
  return glosses?.made.length === count
    ? glosses.possible.find(({ call }) => call === picked)
    : undefined;
});
const said = $derived(picked ? alert : play.alerts.find(({ move }) => move === place)?.text);
const company = $derived(
  table.seats.some(({ person }, seat) => person && seat % 2 !== (table.your_seat ?? 0) % 2),
);

$effect(() => {
  if (count >= 0 && online) untrack(() => session.send({ type: "explain" }));
});

function confirm() {
  if (offer && picked) session.move(`call ${picked}`, offer.token, { alert });
  picked = touched = alert = undefined;
}

function saveAlert(event: SubmitEvent) {
  event.preventDefault();
  if (place === undefined) alert = writing;
  else session.send({ type: "alert", move: place, text: writing ?? "" });
  writing = undefined;
}
</script>

<div class={["whole", { wide }]}>
  <AuctionGrid {session} touched={place} ontouch={(at) => ([touched, picked] = [at, undefined])} />
  <div class="meaning row" role="status">
    {#if gloss}
      <p class="grow">
        <Call call={gloss.call} /> {t(`call-${gloss.name}`)}
        {#if said !== undefined && caller !== null}
          <span class="said">{t("bridge-alert.by", { name: nameOf(table, caller) })} <bdi>{said}</bdi></span>
        {:else}
          <span>{glossDetails(gloss)}</span>
        {/if}
      </p>
      {#if company && caller === table.your_seat}
        <button type="button" class="button small" onclick={() => (writing = said ?? "")}>{t("bridge-alert")}</button>
      {/if}
    {:else}
      <p class="muted">{t(count ? "bridge-touch" : "bridge-touch.first")}</p>
    {/if}
  </div>
  {#if view.phase === "auction" && table.your_seat !== null}
    <div class="keys">
      {#key offer?.token}
        <BiddingBox legal={offer?.choices ?? []} {picked} onpick={(call) => ([picked, alert] = [call, undefined])} onconfirm={confirm} />
      {/key}
    </div>
  {/if}
</div>
{#if writing !== undefined}
  <Dialog title={t("bridge-alert")} onclose={() => (writing = undefined)}>
    <p>{t("bridge-alert.how")}</p>
    <form class="row" onsubmit={saveAlert}>
      <input class="field grow" maxlength={room.chat_length} aria-label={t("bridge-alert.meaning")} bind:value={writing} />
      <button class="button primary">{t("bridge-alert")}</button>
    </form>
  </Dialog>
{/if}

<style>
.whole {
  display: grid;
  grid-template: minmax(68px, 1fr) auto auto / minmax(0, 1fr);
  gap: 5px;
  height: 100%;
}
.wide {
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1.15fr);
  gap: 4px 10px;
}
.wide > :global(.auction) {
  grid-row: 1 / 3;
}
.meaning {
  min-height: 56px;
  padding: 3px 8px;
  overflow-y: auto;
  border-radius: 8px;
  background: #f3e6bf;
  font-size: 14px;
  line-height: 1.2;
}
.meaning p > span {
  display: block;
  font-size: 13px;
}
.said {
  color: #0d4499;
  overflow-wrap: anywhere;
}
</style>
