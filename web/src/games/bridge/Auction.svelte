<!-- The auction with what its calls mean and, while it lasts, the bidding box. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../../lib/texts";
import { labelOf, nameOf, waitingFor } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import AlertDialog from "./AlertDialog.svelte";
import AlertText from "./AlertText.svelte";
import AuctionGrid from "./AuctionGrid.svelte";
import BiddingBox from "./BiddingBox.svelte";
import Call from "./Call.svelte";
import type { Bridge } from "./types";
import { explanationDetails } from "./words";

const { session, wide = false }: { session: Session<Bridge>; wide?: boolean } = $props();
const { table, play } = $derived(session);
const view = $derived(play.view);
const offer = $derived(session.offers.find(({ verb }) => verb === "call"));
const count = $derived(view.calls.length);
const online = $derived(session.status === "online");

let touched: number | undefined = $state();
let picked: string | undefined = $state();
/** The alert that goes with the call being picked. */
let alert: string | undefined = $state();
let writing = $state(false);

const lastBid = $derived(view.calls.map((call) => call !== "P").lastIndexOf(true));
const place = $derived(picked ? undefined : (touched ?? (lastBid < 0 ? undefined : lastBid)));
const caller = $derived(place === undefined ? table.your_seat : (view.dealer + place) % 4);
const explanation = $derived.by(() => {
  const { explanations } = session;
  if (place !== undefined)
    return explanations?.made[place]?.call === view.calls[place]
      ? explanations.made[place]
      : undefined;
  return explanations?.made.length === count
    ? explanations.possible.find(({ call }) => call === picked)
    : undefined;
});
const said = $derived(picked ? alert : play.alerts.find(({ move }) => move === place)?.text);
const people = $derived(table.seats.flatMap(({ person }, seat) => (person ? [seat] : [])));
const againstBots = $derived(people.every((seat) => seat % 2 === (table.your_seat ?? 0) % 2));
const token = $derived(offer?.token);
const hint = $derived.by(() => {
  if (count) return t("bridge-touch");
  return offer ? t("bridge-touch.first") : waitingFor(table, session.isMyTurn ? [] : play.waiting);
});

$effect(() => {
  if (count >= 0 && online) untrack(() => session.send({ type: "explain" }));
});

// A call that is half picked belongs to one decision, which a take-back or the clock can end.
$effect(() => {
  void token;
  untrack(() => {
    if (picked) writing = false;
    picked = alert = undefined;
    if (touched !== undefined && touched >= count) touched = undefined;
  });
});

function confirm() {
  if (offer && picked) session.move(`call ${picked}`, offer.token, { alert });
  picked = touched = alert = undefined;
}

function saveAlert(text: string) {
  if (place === undefined) alert = text;
  else session.send({ type: "alert", move: place, text });
}
</script>

<div class={["whole", { wide }]}>
  <AuctionGrid
    calls={view.calls}
    dealer={view.dealer}
    vulnerable={view.vulnerable}
    last={table.your_seat ?? undefined}
    names={table.seats.map((_, seat) => labelOf(table, seat))}
    unfinished={view.phase === "auction"}
    chosen={place}
    onchoose={(at) => ([touched, picked] = [at, undefined])}
  >
    {#snippet mark(at)}{#if play.alerts.some(({ move }) => move === at)}<b title={t("bridge-alert")}>!</b>{/if}{/snippet}
  </AuctionGrid>
  <div class="meaning row" role="status">
    {#if explanation}
      {#if said !== undefined && caller !== null}
        <AlertText call={explanation.call} name={nameOf(table, caller)} {said} own={caller === table.your_seat} />
      {:else}
        <p class="grow">
          <Call call={explanation.call} />
          {t(`call-${explanation.name}`)}
          <span>{explanationDetails(explanation)}</span>
        </p>
      {/if}
      {#if people.length > 1 && caller === table.your_seat}
        <button type="button" class="button small" onclick={() => (writing = true)}>{t("bridge-alert")}</button>
      {/if}
    {:else}
      <p class="muted">{hint}</p>
    {/if}
  </div>
  {#if view.phase === "auction" && table.your_seat !== null}
    <div class="keys">
      {#key token}
        <BiddingBox legal={offer?.choices ?? []} {picked} onpick={(call) => ([picked, alert] = [call, undefined])} onconfirm={confirm} />
      {/key}
    </div>
  {/if}
</div>
{#if writing}<AlertDialog said={said ?? ""} {againstBots} onsave={saveAlert} onclose={() => (writing = false)} />{/if}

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
  /* A long explanation scrolls from its first line, and leaves the keys where they are. */
  align-items: flex-start;
  min-height: 56px;
  max-height: 108px;
  padding: 3px 8px;
  overflow-y: auto;
  border-radius: 8px;
  background: #f3e6bf;
  font-size: 14px;
  line-height: 1.2;
}
.meaning > :global(*) {
  margin-block: auto;
}
.wide .meaning {
  min-height: 0;
}
.meaning p > span {
  display: block;
  font-size: 13px;
}
b {
  margin-left: 3px;
  padding: 0 5px;
  border-radius: 8px;
  color: white;
  background: #1257c4;
}
</style>
