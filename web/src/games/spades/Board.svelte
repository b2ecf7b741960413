<script lang="ts">
import { untrack } from "svelte";
import { SYMBOLS } from "../../lib/cards";
import { figure, t } from "../../lib/texts";
import type { BoardProps } from "../../table/game";
import { nameOf, sideName, sidesFrom } from "../../table/names";
import Status from "../../table/Status.svelte";
import { find } from "../../table/tricks/frames";
import { Hand } from "../../table/tricks/hand.svelte";
import LastTrick from "../../table/tricks/LastTrick.svelte";
import { layoutFor } from "../../table/tricks/layout";
import { playPrompt } from "../../table/tricks/prompt";
import type { Scene } from "../../table/tricks/scene";
import TrickTable from "../../table/tricks/TrickTable.svelte";
import Bids from "./Bids.svelte";
import type { Spades } from "./types";

const { session, width, height }: BoardProps<Spades> = $props();
const hand = new Hand(untrack(() => session));

const { play, facts } = $derived(session);
const view = $derived(play.view);
const scene: Scene = $derived({
  layout: layoutFor(width, height, 4),
  deal: view.deal,
  bottom: view.seat ?? 0,
  seat: view.seat,
  dealingMs: find(facts, "dealt") ? 45 * session.table.pace : 0,
});
const winner = $derived(find(facts, "trick-ended")?.winner);
const bidding = $derived(session.offers.find(({ verb }) => verb === "bid"));
const prompt = $derived(
  bidding
    ? t("spades-how-many")
    : playPrompt(session, hand, !view.trick.length, view.trick.length === 4 ? winner : undefined),
);
const remark = $derived(
  bidding && t("spades-partner", { name: nameOf(session.table, (scene.bottom + 2) % 4) }),
);
</script>

<TrickTable {session} {scene} {hand} {prompt} {remark} {winner} cards={view.hand} counts={view.cards_held} trick={view.trick}>
  {#snippet figures(seat)}
    {const bid = $derived(view.bids[seat])}
    {#if bid === null}
      –
    {:else if bid === 0}
      <b class={{ failed: view.tricks[seat] }}>{t("spades-nil")}</b>{view.tricks[seat] || ""}
    {:else}
      {t("spades-progress", { won: view.tricks[seat], bid })}
    {/if}
  {/snippet}
</TrickTable>

{#if bidding}<Bids layout={scene.layout} onbid={(bid) => session.move(`bid ${bid}`, bidding.token)} />{/if}
{#if play.phase === "playing"}
  <Status>
    {#each sidesFrom(view.seat) as side}
      <span class="chip">{sideName(session.table, side)} <b>{figure(view.scores[side])}</b></span>
    {/each}
    {#if !play.recall}
      <span class="chip">{SYMBOLS.S} {t(view.spades_broken ? "spades-broken" : "spades-unbroken")}</span>
    {/if}
    <LastTrick {session} />
  </Status>
{/if}

<style>
.failed {
  text-decoration: line-through;
}
</style>
