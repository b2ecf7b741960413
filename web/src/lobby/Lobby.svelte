<script lang="ts">
import EventTile from "../events/EventTile.svelte";
import FilesTile from "../files/FilesTile.svelte";
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { room } from "../lib/room.svelte";
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import PadTile from "../pad/PadTile.svelte";
import { gamesWithPad } from "../pad/pad";
import { me } from "../player/me.svelte";
import You from "../player/You.svelte";
import OpenRecord from "../review/OpenRecord.svelte";
import Icon from "../ui/Icon.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";
import type { Listing } from "../wire/replies";
import GameTile from "./GameTile.svelte";
import JoinByCode from "./JoinByCode.svelte";
import MyGames from "./MyGames.svelte";

const REFRESH_MS = 15_000;

let listings: Listing[] = $state.raw([]);
let showingYou = $state(false);
let asked = 0;
const games = $derived(me.person.games);

async function list() {
  const request = ++asked;
  const latest = await api<Listing[]>("tables");
  if (request === asked) listings = latest;
}

function refresh() {
  if (!document.hidden) list().catch(() => {});
}

$effect(() => {
  // The count changes when another tab or a private link adds a game.
  void games;
  list().catch((error) => say(explain(error)));
  const timer = setInterval(refresh, REFRESH_MS);
  return () => clearInterval(timer);
});
</script>

<svelte:head><title>Tapete</title></svelte:head>
<svelte:document onvisibilitychange={refresh} />

<div class="lobby screen">
  <header>
    <h1>Tapete</h1>
    <LanguageButton />
    <button type="button" class="button small you" onclick={() => (showingYou = true)}>
      <Icon name="person" size={18} />
      {#if me.person.name}<span class="unseen">{t("you")}:</span>{/if}
      <bdi class="clip">{me.person.name || t("you")}</bdi>
    </button>
    <p>{t("tagline")}</p>
  </header>
  <main class="stack">
    <MyGames all={listings} finished={false} onchange={list} />
    <JoinByCode />
    <div class="games">
      {#each room.games as game (game.name)}<GameTile {game} />{/each}
    </div>
    <EventTile />
    <FilesTile />
    {#if gamesWithPad().length}<PadTile />{/if}
    <MyGames all={listings} finished={true} onchange={list} />
    <div class="row wrap more">
      <a class="button small" href="progress" onclick={follow}><Icon name="chart" size={18} />{t("progress")}</a>
      <OpenRecord />
    </div>
  </main>
  <footer class="muted"><a href="notices.txt">{t("credits")}</a></footer>
</div>
{#if showingYou}<You onclose={() => (showingYou = false)} />{/if}

<style>
.lobby {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 940px);
  justify-content: center;
  gap: 16px;
  padding: clamp(14px, 4vh, 44px) 14px 14px;
}
header {
  display: grid;
  grid-template-columns: 1fr auto minmax(0, auto);
  align-items: center;
  column-gap: 6px;
}
.you {
  position: relative;
  gap: 4px;
}
h1 {
  color: var(--gold);
  font-size: clamp(2.2rem, 6vw, 3.4rem);
  text-shadow: 0 2px 8px rgb(0 0 0 / 0.35);
}
header p {
  grid-column: 1 / -1;
}
main {
  align-content: start;
  gap: 18px;
}
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: 14px;
}
.more {
  justify-content: center;
}
footer {
  text-align: center;
}
/* The player's name needs the room. */
@media (max-width: 420px) {
  header > :global(.button) {
    padding-inline: 8px;
  }
  header > :global([lang] svg) {
    display: none;
  }
}
</style>
