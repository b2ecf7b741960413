<!-- A bar that runs down while the player's turn lasts. The server's clock is the one that counts. -->
<script lang="ts">
import { t } from "../lib/texts";
import type { Session } from "./session.svelte";

const HURRY_SECONDS = 5;

const { session }: { session: Session } = $props();
const seconds = $derived(session.table.settings.turn_seconds);
let left = $state(Infinity);

$effect(() => {
  const { deadline } = session;
  left = Infinity;
  if (deadline === undefined) return;
  const tick = () => (left = Math.max(0, (deadline - performance.now()) / 1000));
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
/* It lies on the top bar, with the seconds in place of the title. */
div {
  position: fixed;
  top: calc(env(safe-area-inset-top) + 41px);
  left: 0;
  z-index: 400;
  height: 4px;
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
  bottom: 10px;
  left: calc(env(safe-area-inset-left) + 44px);
  width: 54px;
  padding: 2px 0;
  border-radius: 13px;
  background: inherit;
  font-size: 15px;
  font-weight: 700;
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}
:global(.page:has([role="timer"]) > header > h1) {
  min-width: 54px;
  opacity: 0;
}
</style>
