<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { go } from "../lib/router.svelte";
import { Socket } from "../lib/socket";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import NoticesOffer from "../notices/NoticesOffer.svelte";
import PracticeBar from "../themes/PracticeBar.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import Docked from "./Docked.svelte";
import Gathering from "./Gathering.svelte";
import Playing from "./Playing.svelte";
import ScreenOn from "./ScreenOn.svelte";
import { Session } from "./session.svelte";
import TableNews from "./TableNews.svelte";
import TopBar from "./TopBar.svelte";

const { id }: { id: string } = $props();
const session = new Session((listener) => new Socket(`tables/${id}/socket`, listener));
onDestroy(() => session.close());

const myTurn = $derived(session.isMyTurn || session.isUndecided);
const title = $derived(session.info ? `${t(session.info.game)} · Tapete` : "Tapete");
const event = $derived(session.fatal?.startsWith("board-") ? id.split(".")[0] : undefined);

// A board that is taken away is no dead end: the event's page says why, and what comes next.
$effect(() => {
  const { why, info } = session;
  if (event && (why || info)) untrack(() => go(`t/${event}${why ? `?why=${why}` : ""}`, true));
});

// The same holds for a night's table that has been stopped, or that must not be seen yet.
$effect(() => {
  const { fatal } = session;
  if (fatal !== "round-ended" && fatal !== "same-deals") return;
  untrack(() => {
    go(`night/${id.slice(0, id.lastIndexOf("."))}`, true);
    say(t(`error-${fatal}`));
  });
});

$effect(() => {
  // Alone with bots the turn comes every few seconds, and a chime would nag.
  const company = untrack(
    () => (session.info?.seats.filter((seat) => seat.person).length ?? 0) > 1,
  );
  if (myTurn && (company || document.hidden)) untrack(() => sound("turn"));
});
</script>

<svelte:head><title>{myTurn ? `● ${t("your-turn")} · ${title}` : title}</title></svelte:head>

{#if session.fatal}
  <ErrorPage code={session.fatal} details={{ why: session.why ?? "" }} {event} />
{:else}
  <div class="page fitted" data-phase={session.frame?.play.phase ?? (session.info && "gathering")}>
    {#if session.info}
      <TopBar {session} />
      <TableNews {session} />
      <ScreenOn {session} />
      {#if session.info.settings.turn_hours && session.info.your_seat !== null && session.frame?.play.phase !== "over"}
        <NoticesOffer about="turns" docked />
      {/if}
      {#if session.info.settings.theme && session.frame?.play.phase === "playing"}<PracticeBar theme={session.info.settings.theme} />{/if}
      {#if session.frame}<Playing {session} />{:else}<Gathering {session} />{/if}
    {/if}
    {#if session.status !== "online"}
      <Docked><p class="link slip {session.status}" role="status">{t(`link-${session.status}`)}</p></Docked>
      {#if session.status !== "connecting"}<div class="shade"></div>{/if}
    {/if}
  </div>
{/if}

<style>
.page {
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
}
.page > :global(main) {
  grid-row: 3;
}
.link {
  display: grid;
  align-items: center;
  color: white;
  background: var(--red);
  font-weight: 600;
  text-align: center;
}
/* Before play starts there are no notices to join. */
.page:not(:has(:global(.notices))) .link {
  position: absolute;
  inset: 2px 4px auto 44px;
  z-index: 800;
}
.link.connecting {
  background: var(--glass);
}
/* Dims the table, which is out of date. */
.shade {
  position: absolute;
  inset: 44px 0 0;
  z-index: 800;
  background: rgb(3 16 11 / 0.35);
  pointer-events: none;
}
/* A blink of the network is not worth a banner. */
.link,
.shade {
  animation: rise 0.2s 0.6s backwards;
}
</style>
