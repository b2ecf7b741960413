<script lang="ts">
import EventTile from "../events/EventTile.svelte";
import FilesTile from "../files/FilesTile.svelte";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import PadTile from "../pad/PadTile.svelte";
import LanguageButton from "../ui/LanguageButton.svelte";
import CarriedGames from "./CarriedGames.svelte";
import GameTile from "./GameTile.svelte";
import JoinByCode from "./JoinByCode.svelte";
import MyGames from "./MyGames.svelte";

let arrivals = $state(0);
</script>

<svelte:head><title>Tapete</title></svelte:head>

<div class="lobby">
  <header>
    <h1>Tapete</h1>
    <LanguageButton />
    <p>{t("tagline")}</p>
  </header>
  <main class="stack">
    {#key arrivals}<MyGames finished={false} />{/key}
    <JoinByCode />
    <div class="games">
      {#each room.games as game (game.name)}<GameTile {game} />{/each}
    </div>
    <EventTile />
    <FilesTile />
    <PadTile />
    {#key arrivals}<MyGames finished={true} />{/key}
  </main>
  <footer class="muted"><a href="notices.txt">{t("credits")}</a></footer>
</div>
<CarriedGames onarrival={() => arrivals++} />

<style>
.lobby {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 940px);
  justify-content: center;
  gap: 16px;
  min-height: 100vh;
  padding: clamp(14px, 4vh, 44px) 14px 14px;
  background: var(--felt);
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
footer {
  text-align: center;
}
</style>
