<!-- The end of a deal, which waits for the players, or of the match. -->
<script lang="ts">
import { GAMES } from "../games";
import { gameInfo } from "../lib/room.svelte";
import { go } from "../lib/router.svelte";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import Confetti from "./Confetti.svelte";
import { namesOf, waitingFor } from "./names";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const { table, play } = $derived(session);
const { Scores } = $derived(GAMES[table.game]);
const seat = $derived(table.your_seat);
const over = $derived(play.phase === "over");
const won = $derived(seat !== null && play.winners.includes(seat));
let stopping = $state(false);
let wantsRematch = $state(false);

const heading = $derived.by(() => {
  if (!over) return t(`${table.game}.deal-over`, { deal: play.deals });
  if (play.winners.length === table.seats.length) return t("drawn");
  if (won && gameInfo(table.game).partnerships) return t("your-side-wins");
  if (won) return t("you-win", { count: play.winners.length });
  return t("they-win", { names: namesOf(table, play.winners), count: play.winners.length });
});

$effect(() => {
  if (won) sound("fanfare");
});
$effect(() => {
  if (wantsRematch && table.rematch) go(`t/${table.rematch}`);
});

function rematch() {
  wantsRematch = true;
  if (!table.rematch) session.send({ type: "rematch" });
}
</script>

<div class="veil">
  <section class="panel paper" aria-label={t("scores")}>
    <h2 class={{ over }}>{#if over}<Icon name="crown" size={28} />{/if}{heading}</h2>
    <div class="scores"><Scores {table} view={play.view} /></div>
    {#if over}
      {#if table.rematch}<p class="note" role="status">{t("rematch-open")}</p>{/if}
      <div class="row">
        <button type="button" class="button" onclick={() => go("")}>{t("go-home")}</button>
        {#if seat !== null || table.rematch}
          <button type="button" class="button primary grow" onclick={rematch}>
            {t(table.rematch ? "join-rematch" : "rematch")}
          </button>
        {/if}
      </div>
    {:else if seat !== null && play.waiting.includes(seat)}
      <button
        type="button"
        class="button primary"
        onclick={() => session.send({ type: "read-sheet", deal: play.deals })}
      >
        {t(`${table.game}.next-deal`)}
      </button>
      {#if play.stoppable && table.you_host}
        <button type="button" class="muted stop" onclick={() => (stopping = true)}>{t("stop-match")}</button>
      {/if}
    {:else}
      <p class="muted" role="status">{waitingFor(table, play.waiting)}</p>
    {/if}
  </section>
  {#if won}<Confetti />{/if}
</div>
{#if stopping}
  <Confirm id="stop-match" onyes={() => session.send({ type: "stop" })} onclose={() => (stopping = false)} />
{/if}

<style>
.stop {
  min-height: 28px;
  text-decoration: underline;
}
.veil {
  position: absolute;
  inset: 0;
  z-index: 500;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 10px;
  background: rgb(3 16 11 / 0.45);
}
section {
  display: flex;
  flex-direction: column;
  gap: clamp(6px, 2vh, 14px);
  width: 480px;
  max-width: 100%;
  max-height: 100%;
  padding: clamp(10px, 2.6vh, 22px) clamp(14px, 3vw, 24px);
  animation: rise 0.3s ease-out;
}
h2 {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  font-size: clamp(1.1rem, 3.8vh, 1.6rem);
  text-align: center;
}
.over {
  color: #7a5200;
}
.scores {
  overflow-y: auto;
}
.button {
  flex-shrink: 0;
}
p {
  padding: 12px 0;
  text-align: center;
}
</style>
