<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { Socket } from "../lib/socket";
import { sound } from "../lib/sounds";
import { t } from "../lib/texts";
import ErrorPage from "../ui/ErrorPage.svelte";
import Gathering from "./Gathering.svelte";
import { hasCompany } from "./names";
import Playing from "./Playing.svelte";
import { Session } from "./session.svelte";
import TopBar from "./TopBar.svelte";

const { id }: { id: string } = $props();
const session = new Session((listener) => new Socket(`tables/${id}/socket`, listener));
onDestroy(() => session.close());

const myTurn = $derived(session.isMyTurn);
const title = $derived(session.info ? `${t(session.info.game)} · Tapete` : "Tapete");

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
  <ErrorPage code={session.fatal} event={session.fatal.startsWith("board-") ? id.split(".")[0] : undefined} />
{:else}
  <div class={["page fitted", { crowded: session.info?.hints && hasCompany(session.info) }]} data-phase={session.frame?.play.phase ?? (session.info && "gathering")}>
    {#if session.info}
      <TopBar {session} />
      {#if session.frame}<Playing {session} />{:else}<Gathering {session} />{/if}
    {/if}
    {#if session.status !== "online"}
      <p class="link {session.status}" role="status">{t(`link-${session.status}`)}</p>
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
.crowded {
  --buttons: 220px;
}
.link {
  position: absolute;
  inset: 44px 0 auto;
  z-index: 800;
  padding: 6px 8px;
  color: white;
  background: var(--red);
  font-size: 0.875rem;
  font-weight: 600;
  text-align: center;
  /* Dims the table, which is out of date. */
  box-shadow: 0 100vh 0 100vh rgb(3 16 11 / 0.35);
  /* A blink of the network is not worth a banner. */
  animation: rise 0.2s 0.6s backwards;
}
.connecting {
  background: var(--glass);
  box-shadow: none;
}
</style>
