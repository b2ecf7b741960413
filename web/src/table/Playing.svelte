<script lang="ts">
import BoardOver from "../events/BoardOver.svelte";
import { GAMES } from "../games";
import ScoreSheet from "./ScoreSheet.svelte";
import SeatRequests from "./SeatRequests.svelte";
import type { Session } from "./session.svelte";

const { session }: { session: Session } = $props();
const { Board } = $derived(GAMES[session.table.game]);
let width = $state(0);
let height = $state(0);
</script>

<main bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}<Board {session} {width} {height} />{/if}
  {#if session.play.phase !== "playing"}
    {#if session.table.event}<BoardOver {session} id={session.table.event} />{:else}<ScoreSheet {session} />{/if}
  {/if}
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
