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
import OpenRecord from "../review/OpenRecord.svelte";
import Icon from "../ui/Icon.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";
import type { Listing } from "../wire/replies";
import CarriedGames from "./CarriedGames.svelte";
import GameTile from "./GameTile.svelte";
import JoinByCode from "./JoinByCode.svelte";
import MyGames from "./MyGames.svelte";
import PrivateLink from "./PrivateLink.svelte";

let listings: Listing[] = $state.raw([]);
let carrying = $state(false);

async function list() {
  try {
    listings = await api<Listing[]>("tables");
  } catch (error) {
    say(explain(error));
  }
}

list();
</script>

<svelte:head><title>Tapete</title></svelte:head>

<div class="lobby screen">
  <header>
    <h1>Tapete</h1>
    <LanguageButton />
    <p>{t("tagline")}</p>
  </header>
  <main class="stack">
    <MyGames all={listings} finished={false} />
    <JoinByCode />
    <div class="games">
      {#each room.games as game (game.name)}<GameTile {game} />{/each}
    </div>
    <EventTile />
    <FilesTile />
    <PadTile />
    <MyGames all={listings} finished={true} />
    <div class="row wrap more">
      <a class="button small" href="progress" onclick={follow}><Icon name="chart" size={18} />{t("progress")}</a>
      <OpenRecord />
      <button type="button" class="button small" onclick={() => (carrying = true)}>
        <Icon name="phone" size={18} />{t("private-link")}
      </button>
    </div>
  </main>
  <footer class="muted"><a href="notices.txt">{t("credits")}</a></footer>
</div>
<CarriedGames onarrival={list} />
{#if carrying}<PrivateLink onclose={() => (carrying = false)} />{/if}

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
  grid-template-columns: 1fr auto;
  align-items: center;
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
</style>
