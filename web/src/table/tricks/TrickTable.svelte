<!-- The table that trick-taking games share: plates round the edge, a hand, and the trick. -->
<script lang="ts">
import type { Snippet } from "svelte";
import Cloth from "../Cloth.svelte";
import Plate from "../Plate.svelte";
import Prompt from "../Prompt.svelte";
import Sprites from "../Sprites.svelte";
import type { Session } from "../session.svelte";
import type { Sprite } from "../sprite";
import type { Hand } from "./hand.svelte";
import { Places } from "./places";
import {
  backSprites,
  handSprites,
  heldCards,
  homeOf,
  type PlayedCard,
  placeOf,
  removed,
  type Scene,
  trickSprites,
} from "./scene";

interface Props {
  session: Session;
  scene: Scene;
  hand: Hand;
  cards: string[];
  counts: number[];
  trick: PlayedCard[];
  /** Who won the trick that has just ended. Null if nobody did. */
  winner?: number | null;
  /** Who gets the cards that leave the hand without being played. */
  passesTo?: number | null;
  /** The hand that plays next, where that may not be the player's own. */
  turn?: number | null;
  /** Other hands that lie face up. */
  faceUp?: Sprite[];
  /** Whether played cards go back to their owners, rather than to the winner. */
  keepsCards?: boolean;
  /** The places whose plates lie flat, whatever the table's shape. */
  flat?: number[];
  /** The places that have no room for a plate. */
  unplated?: number[];
  prompt: string;
  /** A sentence that goes before the prompt. */
  remark?: string;
  buttons?: Snippet;
  decorate?: (sprite: Sprite) => Sprite;
  figures: Snippet<[number]>;
}

const {
  session,
  scene,
  hand,
  cards,
  counts,
  trick,
  winner,
  passesTo,
  turn,
  faceUp = [],
  keepsCards = false,
  flat = [],
  unplated = [],
  buttons,
  prompt,
  remark,
  decorate = (sprite) => sprite,
  figures,
}: Props = $props();
const { layout } = $derived(scene);
const form = $derived(({ tall: "upright", low: "flat", roomy: "large" } as const)[layout.shape]);
const words = $derived(
  remark ? [remark, prompt].join(layout.shape === "tall" ? "\n" : " ") : prompt,
);

const places = new Places();
const sprites = $derived.by(() => {
  const sent = hand.sent("play");
  const held = heldCards(scene, removed(cards, sent));
  const played = [...trick, ...sent.map((card) => ({ seat: turn ?? scene.bottom, card }))];
  const onTable = trickSprites(scene, played, held).map((sprite, order): Sprite => {
    const wins = trick.length === counts.length && played[order].seat === winner;
    return wins ? { ...sprite, mark: "winning" } : sprite;
  });
  const faces = [...handSprites(scene, held, places.keep(held), hand), ...onTable];
  const targets = session.suggestedTargets;
  const pointAt = (sprite: Sprite) =>
    sprite.ontap && targets.includes(sprite.card ?? "") ? { ...sprite, suggested: true } : sprite;
  return [...backSprites(scene, counts), ...[...faceUp, ...faces.map(decorate)].map(pointAt)];
});

function exit({ role, from }: Sprite) {
  if (role === "trick" && keepsCards) return from;
  const to = role === "trick" ? winner : role === "hand" ? passesTo : undefined;
  if (role === "trick" && to === null) return { ...layout.centre, angle: 0, width: 20 };
  return typeof to === "number" ? homeOf(scene, to) : undefined;
}
</script>

<Cloth
  rim={layout.shape === "roomy"}
  left={layout.shape === "roomy" ? Math.max(30, (layout.width - layout.height * 1.35) / 2 - 30) : 30}
  top={layout.shape === "low" ? 47 : layout.shape === "tall" ? 76 : 106}
  bottom={layout.shape === "roomy" ? layout.cardWidth * 0.7 : layout.height - layout.promptY + 34}
/>
{#each counts as _, seat}
  {#if seat !== scene.bottom && !unplated.includes(placeOf(scene, seat))}
    {const place = $derived(placeOf(scene, seat))}
    <Plate {session} {seat} {turn} at={layout.plates[place]} form={flat.includes(place) ? "flat" : form}>{@render figures(seat)}</Plate>
  {/if}
{/each}
{#if !unplated.includes(0)}
  <div>
    <Prompt y={layout.promptY} text={words} urgent={session.isMyTurn} children={buttons}>
      {#snippet plate()}
        <Plate {session} seat={scene.bottom} {turn} form="flat">{@render figures(scene.bottom)}</Plate>
      {/snippet}
    </Prompt>
  </div>
{/if}
<Sprites {sprites} width={layout.cardWidth} flightMs={320 * Math.min(1, session.table.pace * 1.5)} {exit} />

<style>
div :global([role="status"]) {
  white-space: pre-line;
}
</style>
