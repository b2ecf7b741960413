<script lang="ts">
import { untrack } from "svelte";
import { cardName, t } from "../../lib/texts";
import { say } from "../../lib/toast.svelte";
import Celebration from "../../table/Celebration.svelte";
import type { BoardProps } from "../../table/game";
import { about } from "../../table/names";
import type { Sprite } from "../../table/sprite";
import { find } from "../../table/tricks/frames";
import { Hand, keyed } from "../../table/tricks/hand.svelte";
import { layoutFor } from "../../table/tricks/layout";
import { Places } from "../../table/tricks/places";
import { handSprite, homeOf, removed, type Scene } from "../../table/tricks/scene";
import TrickTable from "../../table/tricks/TrickTable.svelte";
import Auction from "./Auction.svelte";
import Claims from "./Claims.svelte";
import DealState from "./DealState.svelte";
import { promptFor } from "./prompt";
import { bySuit, makeRoom, spread } from "./spread";
import TricksTaken from "./TricksTaken.svelte";
import type { Bridge } from "./types";
import { contractLabel, isSlam, resultLabel, seatLabel } from "./words";

const { session, width, height }: BoardProps<Bridge> = $props();
const hand = new Hand(untrack(() => session));

const table = $derived(session.table);
const { play, facts } = $derived(session);
const view = $derived(play.view);
const bottom = $derived(table.your_seat ?? 2);
// Dummy may have been given declarer's view, so the player's own hand can be a face-up one.
const visible = $derived(
  view.face_up.map((cards, seat) =>
    seat === view.seat ? view.hand : view.phase === "play" ? cards : null,
  ),
);
const places = $derived([1, 2, 3].filter((place) => visible[(bottom + place) % 4]));
const layout = $derived(makeRoom(layoutFor(width, height, 4), places));
const scene: Scene = $derived({
  layout,
  deal: view.deal,
  sort: (cards) => bySuit(cards, view.contract?.strain).flat(),
  bottom,
  seat: visible[bottom] ? bottom : null,
  dealingMs: find(facts, "dealt") ? 45 * table.pace : 0,
});
const ended = $derived(find(facts, "trick-ended"));
const result = $derived(view.phase === "play" ? undefined : find(facts, "deal-ended")?.result);
const bidding = $derived(view.phase === "auction");
const compact = $derived(bidding && layout.shape !== "roomy");

const asLaid = [0, 1, 2, 3].map(() => new Places());
const faceUp = $derived(
  places.flatMap((place) => {
    const seat = (bottom + place) % 4;
    const cards = removed(visible[seat] ?? [], hand.sent("play"));
    const laid = asLaid[place].keep(keyed(view.deal, cards));
    const spots = spread(layout, place, laid, view.contract?.strain);
    const plays = place === 2 && view.seat === view.contract?.declarer && play.offers.length;
    return spots
      .filter(({ card }) => cards.includes(card))
      .map(({ card, spot, line }): Sprite => {
        const [held] = keyed(view.deal, [card]);
        const from = find(facts, "shown") && homeOf(scene, seat);
        const shown = { from, z: 20 + line, role: "face-up", label: cardName(card) };
        if (!plays) return { ...held, ...spot, ...shown };
        const sprite = handSprite(held, spot, hand, !!hand.offer?.choices.includes(card));
        // The lines lie close, so a lifted card rises only a little.
        return { ...sprite, ...shown, y: Math.max(sprite.y, spot.y - 3) };
      });
  }),
);
const prompt = $derived(promptFor(session, view, hand, ended?.winner));
// A narrow prompt has no room for a claim and its two answers, so they become a notice.
const claimIsNotice = $derived(
  layout.shape === "tall" && session.offers.some(({ verb }) => verb === "accept"),
);

$effect(() => {
  const answer = find(facts, "answered");
  untrack(() => {
    if (answer && !answer.accepts) say(t("bridge-claim.rejected", about(table, answer.seat)));
    if (
      find(facts, "shown") &&
      find(facts, "played") &&
      view.seat !== table.your_seat &&
      table.settings.play_for_partner &&
      play.offers.length
    ) {
      say(t("bridge-you-declare"));
    }
  });
});
</script>

<TrickTable
  {session}
  {scene}
  {hand}
  prompt={claimIsNotice ? t("bridge-claim.answer") : prompt}
  {faceUp}
  cards={visible[bottom] ?? []}
  counts={view.cards_held.map((count, seat) => (visible[seat] || compact ? 0 : count))}
  trick={view.trick}
  turn={view.claim ? play.waiting[0] : view.turn}
  winner={ended?.winner}
  keepsCards={view.rules.scoring !== "rubber"}
  unplated={compact ? [0, 1, 2, 3] : []}
  flat={layout.flat}
>
  {#snippet figures(seat)}
    {#if view.trick_winners.length && view.phase === "play"}
      {t(`bridge-seat-${seat}${view.rules.scoring === "rubber" ? "" : ".letter"}`)}<TricksTaken {view} {seat} />
    {:else}{seatLabel(seat)}{/if}
  {/snippet}
  {#snippet buttons()}<Claims {session} notice={claimIsNotice ? prompt : undefined} />{/snippet}
</TrickTable>

{#if bidding}
  {const top = $derived({ tall: 34, low: 28, roomy: 190 }[layout.shape])}
  <section
    class="bidding paper"
    aria-label={t("bridge-auction")}
    style:top="{top}px"
    style:height="{Math.min(440, (compact ? layout.handTop - 12 : layout.promptY - 34) - top)}px"
    style:width="{Math.min(width - 12, layout.shape === 'tall' ? 440 : 640, compact ? width : width - 2 * layout.plates[1].x - 130)}px"
  >
    {#key view.deal}<Auction {session} wide={layout.shape === "low" || (!compact && width > 900)} />{/key}
  </section>
{/if}
{#if play.phase === "playing" && !result}<DealState {session} {view} />{/if}
{#if result?.contract && isSlam(result)}
  <Celebration
    emblem={contractLabel({ ...result.contract, doubled: 0 })}
    title={t("bridge-slam", { level: result.contract.level })}
    line={resultLabel(result)}
  />
{/if}

<style>
.bidding {
  position: absolute;
  left: 50%;
  z-index: 200;
  padding: 6px;
  border-radius: 14px;
  box-shadow: 0 4px 16px rgb(0 0 0 / 0.4);
  transform: translateX(-50%);
}
</style>
