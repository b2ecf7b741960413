<!-- Draws cards, and moves them. It knows no game. -->
<script lang="ts">
import { untrack } from "svelte";
import { cubicInOut } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import { t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import { CARD_RATIO, type Spot } from "./geometry";
import type { Sprite } from "./sprite";

interface Props {
  sprites: Sprite[];
  /** The width at which cards are drawn; others are scaled from it. */
  width: number;
  flightMs: number;
  /** Where a card that has left the table flies to. With nowhere, it vanishes. */
  exit?: (sprite: Sprite) => Spot | undefined;
  /** Act on the touch itself, not on the release: for races. */
  eager?: boolean;
}

const { sprites, width, flightMs, exit, eager = false }: Props = $props();
const duration = $derived(prefersReducedMotion.current ? 0 : flightMs);
let touching = false;

function transform(spot: Spot): string {
  const [x, y] = [spot.x - width / 2, spot.y - (width * CARD_RATIO) / 2];
  return `translate(${x}px, ${y}px) rotate(${spot.angle}deg) scale(${spot.width / width})`;
}

function arrive(node: HTMLElement, { from, delayMs = 0, flightMs }: Sprite) {
  if (!from || !duration) return;
  // One keyframe, so that the flight follows a destination that moves.
  node.animate([{ transform: transform(from), offset: 0 }], {
    duration: flightMs ?? duration,
    delay: delayMs,
    easing: "cubic-bezier(0.2, 0.7, 0.3, 1)",
    fill: "backwards",
  });
}

function leave(_: HTMLElement, sprite: Sprite) {
  const to = exit?.(sprite);
  if (!to) return { duration: 0 };
  const between = (gone: number, key: keyof Spot) => sprite[key] + (to[key] - sprite[key]) * gone;
  const css = (left: number, gone: number) => {
    const [x, y] = [between(gone, "x"), between(gone, "y")];
    const spot = { x, y, angle: between(gone, "angle"), width: between(gone, "width") };
    return `transform: ${transform(spot)}; opacity: ${Math.min(1, left * 5)}`;
  };
  return { duration: duration * 1.3, easing: cubicInOut, css };
}

function flip(_: HTMLElement) {
  return { duration: Math.min(duration, 260), css: (open: number) => `transform: scaleX(${open})` };
}

function press(event: PointerEvent, sprite: Sprite) {
  touching = event.pointerType !== "mouse";
  if (eager && event.button === 0) sprite.ontap?.(touching, event.timeStamp);
}

function click(event: MouseEvent, sprite: Sprite) {
  const byKeyboard = event.detail === 0;
  if (!eager || byKeyboard) sprite.ontap?.(touching && !byKeyboard, event.timeStamp);
}
</script>

{#each sprites as sprite (sprite.key)}
  <div
    class={["sprite", sprite.mark, { new: sprite.isNew, suggested: sprite.suggested }]}
    data-role={sprite.role}
    data-card={sprite.card}
    style:transform={transform(sprite)}
    style:z-index={sprite.z}
    style:transition-duration="{duration}ms"
    style:--width="{width}px"
    {@attach (node) => untrack(() => arrive(node, sprite))}
    out:leave={sprite}
  >
    {#key sprite.flips && sprite.card}
      <div class="paper-edge" in:flip>
        <Card card={sprite.card} {width} />
        {#if sprite.tag}<span class="tag">{sprite.tag}</span>{/if}
        {#if sprite.led}<span class="tag led" aria-hidden="true">{t("led.short")}</span>{/if}
      </div>
    {/key}
    {#if sprite.ontap}
      <button
        type="button"
        aria-label={sprite.label}
        aria-pressed={sprite.mark === "lifted"}
        onpointerdown={(event) => press(event, sprite)}
        onclick={(event) => click(event, sprite)}
      ></button>
    {:else if sprite.label}
      <span class="unseen">{sprite.label}</span>
    {/if}
  </div>
{/each}

<style>
.sprite {
  position: absolute;
  top: 0;
  left: 0;
  transition: transform cubic-bezier(0.2, 0.7, 0.3, 1);
  pointer-events: none;
}
.paper-edge {
  position: relative;
  border-radius: calc(var(--width) * 0.08);
  transition:
    transform 0.12s,
    filter 0.2s,
    box-shadow 0.2s;
}
button {
  position: absolute;
  inset: 0;
  width: 100%;
  border-radius: calc(var(--width) * 0.08);
  pointer-events: auto;
}
@media (hover: hover) {
  .sprite[data-role="hand"]:not(.dimmed, .lifted):hover .paper-edge {
    transform: translateY(-6%);
  }
}
.dimmed .paper-edge,
.cancelled .paper-edge {
  filter: brightness(0.76);
}
.lifted .paper-edge,
.winning .paper-edge {
  box-shadow:
    0 0 0 3px var(--gold),
    0 0 16px 3px rgb(240 203 115 / 0.55);
}
.moved .paper-edge {
  box-shadow:
    0 0 0 4px #7fe3ff,
    0 0 18px 5px rgb(127 227 255 / 0.7);
}
.suggested .paper-edge {
  box-shadow:
    0 0 0 3px #7fe3ff,
    0 0 14px 3px rgb(127 227 255 / 0.7);
}
/* An arrow over the index, which is the part that a fan leaves in sight. */
.suggested::before {
  content: "";
  position: absolute;
  top: -17px;
  left: calc(var(--width) * 0.22 - 10px);
  border: 10px solid transparent;
  border-top: 13px solid #7fe3ff;
  border-bottom: 0;
  filter: drop-shadow(0 1px 2px black);
}
.cancelled::after {
  content: "";
  position: absolute;
  inset: 0;
  background: var(--struck-out);
}
.new .paper-edge::after {
  content: "";
  position: absolute;
  inset: 0;
  border-top: calc(var(--width) * 0.05) solid #e0a417;
  border-radius: inherit;
  background: rgb(255 200 40 / 0.25);
}
.tag {
  position: absolute;
  top: 55%;
  left: 3%;
  padding: 0 0.3em;
  border-radius: 0.6em;
  color: white;
  background: var(--ink);
  font-size: calc(var(--width) * 0.17);
  font-weight: 700;
  line-height: 1.1;
}
.led {
  top: auto;
  bottom: 4%;
  color: #2b2008;
  background: var(--gold);
  font-size: calc(var(--width) * 0.22);
}
</style>
