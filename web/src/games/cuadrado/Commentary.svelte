<!-- What has just happened, who won the race, and what is wanted now. -->
<script lang="ts">
import { t } from "../../lib/texts";
import type { Box } from "../../table/geometry";
import { about, nameOf, waitingFor } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import Icon from "../../ui/Icon.svelte";
import type { Taps } from "./taps.svelte";
import type { Cuadrado } from "./types";

const {
  session,
  taps,
  box,
  line,
}: { session: Session<Cuadrado>; taps: Taps; box: Box; line: string } = $props();
const { table, play } = $derived(session);
const view = $derived(play.view);

const dealNumber = $derived.by(() => {
  const deals = view.rules.deals ?? 1;
  return deals > 1 ? t("cuadrado-deal-of", { deal: view.deal, deals }) : "";
});

const verdict = $derived.by(() => {
  const won = session.verdict;
  if (!won?.race.startsWith(`${view.deal}.${view.race?.number}.`)) return "";
  const parts = [t("cuadrado-verdict", about(table, won.seat))];
  if (won.margin_ms !== null) parts.push(t("cuadrado-verdict.margin", { ms: won.margin_ms }));
  else if (won.ms !== null) parts.push(t("cuadrado-verdict.time", { ms: won.ms }));
  return parts.join(" ");
});

function wanted(): string | undefined {
  if (view.phase === "score" || view.phase === "over") return "counting";
  if (taps.offer("ready")) return "look";
  if (taps.isSnapping) return "snap";
  if (taps.choice === "swap") return taps.ownSlot === undefined ? "swap-own" : "swap-rival";
  if (taps.offer("discard")) return "drawn";
  if (taps.choice || taps.power) return taps.choice ?? `power-${view.power}`;
  if (taps.offer("draw")) return taps.offer("stand") ? "turn" : "last-turn";
  if (session.isUndecided) return "decide";
  if (view.phase === "last-race") return "last-race";
  const racing = taps.offer("snap") && !session.pending.length && !play.race?.undecided.length;
  return racing ? "snap" : undefined;
}

const prompt = $derived.by(() => {
  const name = wanted();
  const details = { card: view.top ?? "JK", name: view.owed ? nameOf(table, view.owed[0]) : "" };
  if (name) return t(`cuadrado-prompt.${name}`, details);
  const awaited = play.race?.undecided.length ? play.race.undecided : play.waiting;
  return waitingFor(
    table,
    awaited.filter((seat) => seat !== view.seat),
  );
});
</script>

<div style:left="{box.x}px" style:top="{box.y}px" style:width="{box.width}px" style:height="{box.height}px">
  <p class="told" aria-live="polite">{line || dealNumber}</p>
  {#if verdict}<p class="verdict"><Icon name="bolt" size={14} />{verdict}</p>{/if}
  <p class={{ urgent: session.isMyTurn || session.isUndecided || view.phase === "last-race" }} role="status">{prompt}</p>
</div>

<style>
div {
  position: absolute;
  z-index: 30;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1px;
  font-size: clamp(13px, 2.2vmin, 17px);
  line-height: 1.2;
  text-align: center;
  pointer-events: none;
}
.told {
  color: var(--muted);
}
.verdict {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 1px 9px;
  border-radius: 10px;
  color: var(--ink);
  background: var(--cream);
  font-weight: 600;
  animation: rise 0.2s;
}
.urgent {
  color: #ffe39c;
  font-weight: 700;
}
</style>
