<script lang="ts">
import { untrack } from "svelte";
import { cardName, figure, t } from "../../lib/texts";
import Celebration from "../../table/Celebration.svelte";
import type { BoardProps } from "../../table/game";
import { about, nameOf } from "../../table/names";
import type { Sprite } from "../../table/sprite";
import { find } from "../../table/tricks/frames";
import { Hand } from "../../table/tricks/hand.svelte";
import { layoutFor } from "../../table/tricks/layout";
import { playPrompt } from "../../table/tricks/prompt";
import { heldCards, homeOf, removed, type Scene } from "../../table/tricks/scene";
import TrickTable from "../../table/tricks/TrickTable.svelte";
import Icon from "../../ui/Icon.svelte";
import Aside from "./Aside.svelte";
import DealState from "./DealState.svelte";
import { pointsOf } from "./points";
import type { Hearts } from "./types";

// By the number of seats, where a hand needs more or less room than thirteen cards do.
const HAND_SIZES: Record<number, number> = { 3: 17, 5: 10, 6: 17, 10: 10 };

const { session, width, height }: BoardProps<Hearts> = $props();
const hand = new Hand(
  untrack(() => session),
  ["play", "pass"],
);

const table = $derived(session.table);
const { play, facts } = $derived(session);
const view = $derived(play.view);
const seats = $derived(view.seats.length);
const scene: Scene = $derived({
  layout: layoutFor(width, height, seats, HAND_SIZES[seats]),
  deal: view.deal,
  bottom: view.seat ?? 0,
  seat: view.seat,
  dealingMs:
    find(facts, "dealt") || (!session.frame?.holdMs && view.phase === "pass") ? 45 * table.pace : 0,
});
const cards = $derived(removed(view.hand, hand.sent("pass")));
const chosen = $derived(heldCards(scene, cards).filter(({ key }) => hand.lifted.includes(key)));
const ended = $derived(find(facts, "trick-ended"));
const resting = $derived(view.trick.length === seats ? ended : undefined);
const shooter = $derived(
  view.phase === "play" ? null : (find(facts, "deal-ended")?.score.moon ?? null),
);
const justReceived = $derived(view.tricks_played === 0 ? view.received : []);

function decorate(sprite: Sprite): Sprite {
  const card = sprite.card as string;
  const value = view.values.find((valued) => valued.card === card);
  const standard = view.values.length === 1;
  const isNew = sprite.role === "hand" && justReceived.includes(card) && !sprite.key.endsWith("+");
  const cancelled = sprite.role === "trick" && view.cancelled.includes(card);
  const arriving = isNew && find(facts, "received") && view.receives_from !== null;
  return {
    ...sprite,
    isNew,
    tag: value && !standard ? figure(value.points) : undefined,
    from: arriving ? homeOf(scene, view.receives_from as number) : sprite.from,
    mark: cancelled ? "cancelled" : sprite.mark,
    label: cancelled ? t("hearts-cancelled.card", { card: cardName(card) }) : sprite.label,
  };
}

const prompt = $derived.by(() => {
  const { offer } = hand;
  if (resting) {
    if (resting.winner === null) return t("hearts-no-winner");
    const winner = about(table, resting.winner);
    const takes = t("hearts-takes", { ...winner, points: resting.points });
    if (!find(facts, "kitty-taken")) return takes;
    return `${takes} ${t("hearts-with-kitty", { ...winner, points: view.kitty_points })}`;
  }
  if (offer?.verb === "pass") return t("hearts-pick", { name: nameOf(table, view.passes_to ?? 0) });
  const opening = !view.trick.length && !view.tricks_played && !hand.lifted.length;
  if (opening && offer?.choices.length === 1) return t("lead-card", { card: offer.choices[0] });
  return playPrompt(session, hand, !view.trick.length);
});
const cancelling = $derived(view.trick.length > 0 && view.cancelled.length > 0);

const MOON = `radial-gradient(circle at 32% 34%, #dfd0a0 9%, transparent 10%),
  radial-gradient(circle at 66% 60%, #e3d5a8 14%, transparent 15%),
  radial-gradient(circle at 38% 74%, #dfd0a0 5%, transparent 6%)`;
const ARROWS = { left: -90, left2: -45, across: 0, hold: 0, right2: 45, right: 90 };
</script>

<TrickTable
  {session}
  {scene}
  {hand}
  {cards}
  {prompt}
  remark={cancelling ? t("hearts-cancelled") : undefined}
  {decorate}
  counts={view.seats.map((seat) => seat.cards)}
  trick={view.trick}
  winner={ended?.winner}
  passesTo={view.passes_to}
>
  {#snippet figures(seat)}
    {const { has_passed } = $derived(view.seats[seat])}
    {const points = $derived(pointsOf(view, seat))}
    {const unseen = $derived(seat === view.kitty_taker && seat !== view.seat)}
    <span title={t("total")}>{figure(view.scores[seat])}</span>
    {#if points || unseen}
      {#key points}
        <span class="taken" title={t(unseen ? "hearts-kitty-unseen" : "hearts-this-deal")}>
          {points ? figure(points, true) : ""}{unseen ? "+?" : ""}
        </span>
      {/key}
    {/if}
    {#if view.phase === "pass" && has_passed}<Icon name="check" size={13} />{/if}
  {/snippet}
</TrickTable>

{#if hand.offer?.verb === "pass"}
  <button
    type="button"
    class={["pass button pinned", { primary: chosen.length === hand.offer.pick }]}
    style:left="{scene.layout.centre.x}px"
    style:top="{scene.layout.centre.y}px"
    disabled={chosen.length !== hand.offer.pick}
    onclick={() => hand.submit(chosen)}
  >
    <Icon name="arrow" size={34} turn={ARROWS[view.direction]} />
    {t("hearts-pass", { missing: hand.offer.pick - chosen.length })}
  </button>
{/if}
{#if play.phase === "playing"}
  <DealState {session} {view} />
  {#if view.phase === "play" || seats < 6}<Aside {view} layout={scene.layout} />{/if}
{/if}
{#if shooter !== null}
  <Celebration face={MOON} title={t("hearts-moon", about(table, shooter))} line={t("hearts-moon.effect", { moon: view.rules.moon })} />
{/if}

<style>
.pass {
  z-index: 60;
  flex-direction: column;
  gap: 2px;
  width: clamp(112px, 19vmin, 150px);
  height: clamp(112px, 19vmin, 150px);
  border-radius: 50%;
}
.pass:disabled {
  border: 2px dashed rgb(240 203 115 / 0.6);
  opacity: 1;
  background: rgb(5 26 18 / 0.3);
}
.taken {
  padding: 0 3px;
  border-radius: 7px;
  color: white;
  background: var(--red);
  font-weight: 700;
  animation: pop 0.5s;
}
@keyframes pop {
  40% {
    transform: scale(1.5);
  }
}
</style>
