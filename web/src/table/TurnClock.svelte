<!-- A bar that runs down while the player's turn lasts. The server's clock is the one that counts. -->
<script lang="ts">
import { t } from "../lib/texts";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const seconds = $derived(session.table.settings.turn_seconds);
const decision = $derived(session.offers.find(({ race }) => race !== "enters")?.token);
let left = $state(0);

$effect(() => {
  if (!decision) return;
  const ends = performance.now() + seconds * 1000;
  const tick = () => (left = Math.max(0, (ends - performance.now()) / 1000));
  const timer = setInterval(tick, 250);
  tick();
  return () => clearInterval(timer);
});
</script>

<div role="timer" aria-label={t("turn-clock", { seconds: Math.ceil(left) })} style:width="{(100 * left) / seconds}%"></div>

<style>
div {
  position: absolute;
  bottom: 0;
  left: 0;
  z-index: 400;
  height: 5px;
  background: var(--gold);
  transition: width 0.25s linear;
}
</style>
