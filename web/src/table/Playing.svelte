<script lang="ts">
import { type Snippet, untrack } from "svelte";
import { isTableKey, stepThroughCards } from "../access/keys";
import Narrator from "../access/Narrator.svelte";
import TextTable from "../access/TextTable.svelte";
import TypedMove from "../access/TypedMove.svelte";
import BlunderPanel from "../coach/BlunderPanel.svelte";
import CountingAid from "../coach/CountingAid.svelte";
import HintPanel from "../coach/HintPanel.svelte";
import { gameModule } from "../games";
import { IN_APP } from "../lib/backend";
import { prefs } from "../lib/prefs.svelte";
import { loadTexts, t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Absence from "./Absence.svelte";
import { coachOf } from "./coaching";
import { dock } from "./dock.svelte";
import Notice from "./Notice.svelte";
import ScoreSheet from "./ScoreSheet.svelte";
import SeatRequests from "./SeatRequests.svelte";
import SpectatorBar from "./SpectatorBar.svelte";
import type { Session } from "./session.svelte";
import TakeBack from "./TakeBack.svelte";
import TurnClock from "./TurnClock.svelte";

interface Props {
  session: Session;
  /** Ends a deal in place of the table's own score sheet. */
  sheet?: Snippet;
}

const { session, sheet }: Props = $props();
const { Board, TournamentSheet } = $derived(gameModule(session.table.game));
const coach = $derived(coachOf(session.table.game));
let width = $state(0);
let height = $state(0);
const counting = $derived(prefs.counting && session.table.hints && !!coach?.countingAid);
const slow = $derived(session.table.settings.turn_hours > 0);
const taught = $derived(session.table.taught);
const online = $derived(session.status === "online");

// A new socket starts without the count.
let counted = false;
$effect(() => {
  if (online && counting !== counted)
    untrack(() => session.send({ type: "set-counting", on: counting }));
  counted = online && counting;
});

// Notices that outgrow their place push the table down, and it shrinks to fit.
let reserved: HTMLElement | undefined = $state();
const spill = $derived.by(() => {
  if (!reserved || !width || !height) return 0;
  const box = reserved.getBoundingClientRect();
  const zoom = box.width / reserved.offsetWidth;
  return Math.max(0, dock.bottom - box.bottom) / zoom;
});

let typedHeight = $state(0);
const taken = $derived(spill + (session.typing ? typedHeight : 0));

let reading = $state(false);

async function loadSlowTable() {
  const [loaded] = await Promise.all([import("./slow/SlowTable.svelte"), loadTexts("slow")]);
  return loaded.default;
}

async function loadClassTable() {
  const [loaded] = await Promise.all([import("../classes/AtTable.svelte"), loadTexts("classes")]);
  return loaded.default;
}

function onkeydown(event: KeyboardEvent) {
  if (!isTableKey(event)) return;
  if (event.key === "/") {
    session.typing = true;
    document.getElementById("typed-move")?.focus();
  } else if (event.key.toLowerCase() === "t") reading = true;
  else if (event.key === "ArrowRight") stepThroughCards(1);
  else if (event.key === "ArrowLeft") stepThroughCards(-1);
  else return;
  event.preventDefault();
}
</script>

<svelte:window {onkeydown} />

<div class="above">
  <div class="reserved" bind:this={reserved}></div>
  {#if counting}<div class={["aid", { inBand: !slow && !taught && !session.table.settings.theme }]} style:--spill="{spill}px"><CountingAid {session} /></div>{/if}
  {#if session.typing}
    <div class="typed" style:translate="0 {spill}px" bind:offsetHeight={typedHeight}><TypedMove {session} onclose={() => (session.typing = false)} /></div>
  {/if}
</div>
<main bind:clientWidth={width} bind:clientHeight={height}>
  <section class="unseen" aria-label={t("text-table")}><TextTable {session} /></section>
  <Narrator {session} />
  <div class="felt" style:scale={taken ? 1 - taken / height : undefined}>
    {#if width}<Board {session} {width} {height} />{/if}
    {#if !IN_APP && taught}
      {#await loadClassTable() then AtTable}<AtTable {session} />{:catch}<Notice text={t("error-unreachable")} />{/await}
    {:else if session.play.phase !== "playing"}
      {#if sheet}
        {@render sheet()}
      {:else if session.table.event && TournamentSheet}
        <TournamentSheet {session} id={session.table.event} />
      {:else}
        <ScoreSheet {session} />
      {/if}
    {/if}
  </div>
  {#if session.coach.isOpen}<HintPanel {session} />{/if}
  <BlunderPanel {session} />
  {#if slow}
    {#await loadSlowTable() then SlowTable}<SlowTable {session} />{:catch}<Notice text={t("error-unreachable")} />{/await}
  {:else}
    {#if session.table.settings.turn_seconds}<TurnClock {session} />{/if}
    <Absence {session} />
  {/if}
  <TakeBack {session} />
  <SeatRequests {session} />
  {#if session.table.your_seat === null && session.play.phase !== "over"}<SpectatorBar {session} />{/if}
</main>
{#if reading}
  <Dialog title={t("text-table")} onclose={() => (reading = false)}><TextTable {session} /></Dialog>
{/if}

<style>
.reserved {
  min-height: var(--band);
}
:global(.page:has(.overlay)) .reserved {
  background: var(--shade);
}
.above {
  position: relative;
}
.above:has(.aid) {
  background: var(--bar);
}
.typed {
  position: absolute;
  inset: 100% 0 auto;
  z-index: 1;
}
.aid {
  position: relative;
  z-index: 1;
  top: var(--spill);
}
/* Under a narrow bar it has the notices' band, while they, a class and a slow table do not need it. */
.inBand {
  min-height: var(--band);
  margin-top: calc(-1 * var(--band));
}
@media (max-width: 599px) and (orientation: portrait) {
  :global(.page:has(.band :is(.docked, .toast))) .inBand {
    visibility: hidden;
  }
}
.felt {
  position: absolute;
  inset: 0;
  transform-origin: bottom;
  transition: scale 0.15s;
}
main {
  position: relative;
  overflow: hidden;
  overflow: clip;
  -webkit-user-select: none;
  user-select: none;
}
</style>
