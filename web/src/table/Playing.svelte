<script lang="ts">
import { untrack } from "svelte";
import CountingAid from "../coach/CountingAid.svelte";
import HintPanel from "../coach/HintPanel.svelte";
import { prefs } from "../lib/prefs.svelte";
import TakeBack from "./TakeBack.svelte";
import BoardOver from "../events/BoardOver.svelte";
import { GAMES } from "../games";
import ScoreSheet from "./ScoreSheet.svelte";
import SeatRequests from "./SeatRequests.svelte";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const { Board } = $derived(GAMES[session.table.game]);
let width = $state(0);
let height = $state(0);
const counting = $derived(prefs.counting && session.table.hints && !!GAMES[session.table.game].counted);
const online = $derived(session.status === "online");

// A new socket starts without the count.
let counted = false;
$effect(() => {
  if (online && counting !== counted) untrack(() => session.send({ type: "set-counting", on: counting }));
  counted = online && counting;
});
</script>

{#if counting}<CountingAid {session} />{/if}
<main bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}<Board {session} {width} {height} />{/if}
  {#if session.play.phase !== "playing"}
    {#if session.table.event}<BoardOver {session} id={session.table.event} />{:else}<ScoreSheet {session} />{/if}
  {/if}
  {#if session.coach.isOpen}<HintPanel {session} />{/if}
  <TakeBack {session} />
  <SeatRequests {session} />
</main>

<style>
main {
  position: relative;
  overflow: hidden;
  overflow: clip;
  -webkit-user-select: none;
  user-select: none;
}
</style>
