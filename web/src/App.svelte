<script lang="ts">
import type { Component } from "svelte";
import EventPage from "./events/EventPage.svelte";
import { IN_APP } from "./lib/backend";
import { device } from "./lib/device.svelte";
import { loadFaces, loadFourColours } from "./lib/faces.svelte";
import { prefs, reloadPrefs, savePrefs } from "./lib/prefs.svelte";
import { route } from "./lib/router.svelte";
import { language } from "./lib/texts";
import LearnPlace from "./lobby/LearnPlace.svelte";
import Lobby from "./lobby/Lobby.svelte";
import Password from "./lobby/Password.svelte";
import ToolsPlace from "./lobby/ToolsPlace.svelte";
import NoticesUpkeep from "./notices/NoticesUpkeep.svelte";
import PadPage from "./pad/PadPage.svelte";
import { enter } from "./player/entering";
import { catchUp, me } from "./player/me.svelte";
import OpenedLink from "./player/OpenedLink.svelte";
import SignedOut from "./player/SignedOut.svelte";
import TunnelWatch from "./sharing/TunnelWatch.svelte";
import TablePage from "./table/TablePage.svelte";
import ErrorPage from "./ui/ErrorPage.svelte";
import Loading from "./ui/Loading.svelte";
import Toast from "./ui/Toast.svelte";

const ready = Promise.all([enter(), loadFaces()]);
const tableId = $derived(route.path.match(/^t\/([\w.-]+)$/)?.[1]);
const padId = $derived(route.path.match(/^pad\/(\w+)$/)?.[1]);
const reviewed = $derived(route.path.match(/^review\/([\w.-]+)\/(\d+)$/));
const personId = $derived(me.person.id);

function wake() {
  if (document.hidden) return;
  reloadPrefs();
  if (personId) catchUp();
}

$effect(savePrefs);
$effect(() => {
  document.documentElement.lang = language();
});
$effect(() => {
  if (prefs.fourColours) loadFourColours();
});
</script>

<svelte:window onstorage={reloadPrefs} ononline={wake} />
<svelte:document onvisibilitychange={wake} />

<!-- A page that the first load leaves out. -->
{#snippet lazy<Props extends Record<string, string>>(loading: Promise<{ default: Component<Props> }>, props: Props)}
  {#await loading}
    <Loading />
  {:then { default: Page }}
    <Page {...props} />
  {:catch}
    <ErrorPage code="unreachable" />
  {/await}
{/snippet}

{#snippet page()}
  {#if !IN_APP && tableId?.match(/^ev-\w+$/)}
    {#key tableId}<EventPage id={tableId} />{/key}
  {:else if !IN_APP && (route.path === "teach" || tableId?.match(/^cl-\w+$/))}
    {@render lazy(import("./classes/Classes.svelte"), {})}
  {:else if tableId}
    {#key tableId}<TablePage id={tableId} />{/key}
  {:else if padId}
    {#key padId}<PadPage id={padId} />{/key}
  {:else if route.path === "learn"}
    <LearnPlace />
  {:else if route.path === "tools"}
    <ToolsPlace />
  {:else if !IN_APP && route.path.match(/^(groups|g\/\w+(\/\w+)?|night\/[\w.]+)$/)}
    {@render lazy(import("./groups/Groups.svelte"), {})}
  {:else if route.path.match(/^(daily|(result|challenge)\/[\w-]+)$/)}
    {@render lazy(import("./daily/Daily.svelte"), {})}
  {:else if route.path === "files"}
    {@render lazy(import("./files/FilesPage.svelte"), {})}
  {:else if route.path.match(/^(themes|boards|handout)$/)}
    {@render lazy(import("./themes/Themes.svelte"), {})}
  {:else if reviewed}
    {#key reviewed[0]}
      {@render lazy(import("./review/ReviewPage.svelte"), { id: reviewed[1], deal: reviewed[2] })}
    {/key}
  {:else if route.path.match(/^puzzles(\/[\w.-]+)?$/)}
    {@render lazy(import("./puzzles/Puzzles.svelte"), {})}
  {:else if route.path === "progress"}
    {@render lazy(import("./review/ProgressPage.svelte"), {})}
  {:else if route.path.match(/^(learn|rules)\/[\w-]+(\/[\w-]+)?$/)}
    {@render lazy(import("./learn/Learn.svelte"), {})}
  {:else if route.path}
    <ErrorPage code="no-such-table" />
  {:else}
    <Lobby />
  {/if}
{/snippet}

{#await ready}
  <Loading />
{:then}
  {#if device.signedOut}
    <SignedOut />
  {:else}
    <!-- Another player gets the page anew, with sockets of their own. The app has only one. -->
    {#key IN_APP || personId}{@render page()}{/key}
  {/if}
  {#if !IN_APP}<OpenedLink /><TunnelWatch /><NoticesUpkeep />{/if}
{:catch error}
  {#if error.code === "invitation-needed"}
    {@render lazy(import("./sharing/Uninvited.svelte"), { way: error.details.password ? "password" : "link" })}
  {:else if String(error.code).includes("password")}
    <Password />
  {:else}
    <ErrorPage code="unreachable" />
  {/if}
{/await}
<Toast />
