<!-- The end of a deal, which waits for the players, or of the match. -->
<script lang="ts">
import ChallengeButton from "../daily/ChallengeButton.svelte";
import { gameModule } from "../games";
import RoundOver from "../groups/nights/RoundOver.svelte";
import { gameInfo } from "../lib/room.svelte";
import { go } from "../lib/router.svelte";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import ReviewLink from "../review/ReviewLink.svelte";
import AnotherDeal from "../themes/AnotherDeal.svelte";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import { coachOf } from "./coaching";
import { namesOf, waitingFor } from "./names";
import Overlay from "./Overlay.svelte";
import { isOrganised, parentOf } from "./parent";
import SpectatorBar from "./SpectatorBar.svelte";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const { table, play } = $derived(session);
const { Scores } = $derived(gameModule(table.game));
const coach = $derived(coachOf(table.game));
const parent = $derived(parentOf(table));
const seat = $derived(table.your_seat);
const over = $derived(play.phase === "over");
const won = $derived(seat !== null && play.winners.includes(seat));
const unread = $derived(!over && seat !== null && play.waiting.includes(seat));
const theme = $derived(table.settings.theme);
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

<Overlay festive={won}>
  <h2 class={{ over }}>{#if over}<Icon name="crown" size={28} />{/if}{heading}</h2>
  <div class="scores"><Scores {table} view={play.view} /></div>
  {#if over && table.rematch}<p class="note" role="status">{t("rematch-open")}</p>{/if}
  {#if over && seat === null}<SpectatorBar {session} />{/if}
  <div class="row wrap actions">
    {#if coach}<ReviewLink id={table.id} deal={play.deals} />{/if}
    {#if over && table.night}
      <RoundOver night={table.night} table={table.id} />
    {:else if table.fixed}
      <button type="button" class="button primary" onclick={() => go(`result/${table.fixed?.key}`)}>{t("daily-deal.result")}</button>
    {:else if over && theme}
      <button type="button" class="button" onclick={rematch}>{t("themes.again")}</button>
      <AnotherDeal {theme} />
    {:else if over}
      <button type="button" class="button" onclick={() => go(parent?.path ?? "")}>{parent?.label ?? t("go-home")}</button>
      {#if seat !== null || table.rematch}
        <button type="button" class="button primary" onclick={rematch}>
          {t(table.rematch ? "join-rematch" : "rematch")}
        </button>
      {/if}
    {:else if unread}
      <button
        type="button"
        class="button primary"
        onclick={() => session.send({ type: "read-sheet", deal: play.deals })}
      >
        {t(`${table.game}.next-deal`)}
      </button>
    {:else}
      <p class="muted waiting" role="status">{waitingFor(table, play.waiting)}</p>
    {/if}
  </div>
  <div class="row wrap lesser">
    {#if seat !== null && !isOrganised(table)}<ChallengeButton table={table.id} deal={play.deals} plain />{/if}
    {#if unread && play.stoppable && table.you_host && !table.night}
      <button type="button" class="muted" onclick={() => (stopping = true)}>{t("stop-match")}</button>
    {/if}
  </div>
</Overlay>
{#if stopping}
  <Confirm id="stop-match" onyes={() => session.send({ type: "stop" })} onclose={() => (stopping = false)} />
{/if}

<style>
.actions > :global(.button) {
  flex: auto;
  padding-inline: 10px;
}
.actions > .primary {
  flex: 3 1 auto;
}
.lesser {
  justify-content: center;
  gap: 0 24px;
}
.lesser:not(:has(:global(button))) {
  display: none;
}
.lesser > :global(button) {
  min-height: 28px;
  text-decoration: underline;
}
.over {
  color: #7a5200;
}
.waiting {
  flex: 3 1 12em;
}
p {
  padding: 8px 0;
  text-align: center;
}
</style>
