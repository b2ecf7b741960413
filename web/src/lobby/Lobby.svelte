<!-- The first page: what waits for the player, then the games, then the rest of their tables. -->
<script lang="ts">
import DailyLink from "../daily/DailyLink.svelte";
import Tonight from "../groups/Tonight.svelte";
import { api } from "../lib/api";
import { appParts } from "../lib/app-parts";
import { backend, IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import ImportOffer from "../player/ImportOffer.svelte";
import { me } from "../player/me.svelte";
import NewApp from "../player/NewApp.svelte";
import { transfer } from "../player/transfer.svelte";
import DueLink from "../puzzles/DueLink.svelte";
import type { ListedGroup } from "../wire/groups";
import AppOffer from "./AppOffer.svelte";
import GameTile from "./GameTile.svelte";
import { ListedGames } from "./games.svelte";
import JoinByCode from "./JoinByCode.svelte";
import MyGames from "./MyGames.svelte";
import Place from "./Place.svelte";
import Tiles from "./Tiles.svelte";

const REFRESH_MS = 15_000;
const PATIENCE_MS = 1500;

const listed = new ListedGames();
// The games wait for the list above them, which would move them from under a finger.
// While the app is starting, it shows the list that it last had.
let settled = $state(!!backend.lastAnswer?.("tables"));
let groups: ListedGroup[] = $state.raw([]);
const games = $derived(me.person.games);

async function refreshGroups() {
  if (!IN_APP) groups = await api<ListedGroup[]>("groups").catch(() => groups);
}

function refresh() {
  if (!document.hidden) Promise.all([listed.refresh(), refreshGroups()]).catch(() => {});
}

$effect(() => {
  // The count changes when another tab or a private link adds a game.
  void [games, transfer.imports];
  Promise.all([listed.refresh(), refreshGroups()])
    .catch((error) => say(explain(error)))
    .finally(() => (settled = true));
  const timer = setInterval(refresh, REFRESH_MS);
  return () => clearInterval(timer);
});

setTimeout(() => (settled = true), PATIENCE_MS);
</script>

<svelte:document onvisibilitychange={refresh} />

<Place place="play">
  {#snippet action()}{#if appParts}<appParts.Friends />{:else}<JoinByCode />{/if}{/snippet}
  {#if settled}
    {#if !appParts}<NewApp />{/if}
    <Tonight {groups} />
    <MyGames heading={t("unfinished-games")} games={listed} list="waiting" />
    <p class="tagline">{t("tagline")}</p>
    <DailyLink />
    <Tiles>
      {#snippet tile(game)}<GameTile {game} />{/snippet}
    </Tiles>
    <DueLink />
    {#if appParts}<appParts.Status />{:else}<AppOffer />{/if}
    <ImportOffer />
    {#each new Set(room.games.map(({ missing }) => missing)) as missing}
      {#if missing}<p class="note">{t(missing)}</p>{/if}
    {/each}
    <MyGames heading={t("practice-tables")} games={listed} list="practice" />
    <MyGames heading={t("finished-games")} games={listed} list="finished" />
    <footer>
      <a href="notices.txt" target="_blank">{t("credits")}</a>
      {#if appParts}· <a href="runtime-notices.txt" target="_blank">{t("app-licences")}</a>{/if}
    </footer>
  {/if}
</Place>

<style>
.tagline {
  display: none;
  padding-block: 0.2em;
  font: 600 clamp(1.1rem, 3.4vw, 2.4rem) / 1.2 var(--display);
  text-align: center;
}
footer {
  padding-top: 8px;
  font-size: 0.8rem;
  text-align: center;
}
/* It greets whoever has nothing waiting, where there is room. */
@media (min-height: 700px), (min-width: 820px) and (min-height: 600px) {
  .tagline:first-child {
    display: block;
  }
}
@media (min-width: 820px) and (min-height: 720px) {
  .tagline {
    padding-block: 0.7em;
  }
}
</style>
