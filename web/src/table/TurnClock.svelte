<!-- A bar that runs down while the player's turn lasts. The server's clock is the one that counts. -->
<script lang="ts">
import { untrack } from "svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import type { Session } from "./session.svelte";

const HURRY_SECONDS = 5;

const { session }: { session: Session } = $props();
const seconds = $derived(session.table.settings.turn_seconds);
const decision = $derived(
  session.isMyTurn ? session.offers.find(({ race }) => race !== "enters")?.token : undefined,
);
let left = $state(Infinity);

$effect(() => {
  // A turn that ends in its last moments, and not by a move made here, was taken by the bot.
  if (untrack(() => left < 2 && !session.pending.length)) untrack(() => say(t("turn-clock.out")));
  left = Infinity;
  if (!decision) return;
  const ends = performance.now() + seconds * 1000;
  const tick = () => (left = Math.max(0, (ends - performance.now()) / 1000));
  const timer = setInterval(tick, 250);
  tick();
  return () => clearInterval(timer);
});
</script>

{#if left <= seconds}
  <div
    class={{ hurry: left <= HURRY_SECONDS }}
    role="timer"
    aria-label={t("turn-clock", { seconds: Math.ceil(left) })}
    style:width="{(100 * left) / seconds}%"
  >
    <span>{t("seconds", { seconds: Math.ceil(left) })}</span>
  </div>
{/if}

<style>
div {
  position: absolute;
  bottom: 0;
  left: 0;
  z-index: 400;
  height: 6px;
  color: var(--ink);
  background: var(--gold);
  pointer-events: none;
  transition: width 0.25s linear;
}
.hurry {
  color: white;
  background: var(--red);
}
span {
  position: absolute;
  bottom: 0;
  left: 0;
  padding: 0 8px;
  border-top-right-radius: 10px;
  background: inherit;
  font-size: 0.85rem;
  font-weight: 700;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
