<!-- A score pad. Whoever has its link can read it and write in it. -->
<script lang="ts">
import { untrack } from "svelte";
import { gameModule } from "../games";
import { api } from "../lib/api";
import { t } from "../lib/texts";
import { Watched } from "../lib/watched.svelte";
import { keep } from "../player/me.svelte";
import { namesOf } from "../table/names";
import type { Seating } from "../table/types";
import Bar from "../ui/Bar.svelte";
import Dialog from "../ui/Dialog.svelte";
import Disconnected from "../ui/Disconnected.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import IconButton from "../ui/IconButton.svelte";
import Loading from "../ui/Loading.svelte";
import ShareLink from "../ui/ShareLink.svelte";
import PadEditor from "./PadEditor.svelte";
import type { ScorePad, ScorePadNews } from "./pad";

const { id }: { id: string } = $props();
const watched = new Watched(`pads/${untrack(() => id)}`, (news: ScorePadNews) => news.pad);
const pad = $derived(watched.latest);
const names = $derived(pad && JSON.stringify(pad.names));
let editing: { place?: number } | undefined = $state.raw();
let sharing = $state(false);

const table: Seating = $derived({
  game: pad?.game ?? "",
  your_seat: null,
  seats: (pad?.names ?? []).map((name) => ({ name, person: true, bot: null })),
});

async function refresh() {
  await api<ScorePad>(`pads/${id}`).then(watched.adopt, () => {});
}

// The answer brings the player's list of pads up to date, and that shows the names.
$effect(() => {
  if (names) untrack(() => keep(`pad/${id}`, { type: "keep-pad", pad: id }));
});
</script>

<svelte:head><title>{t("pad")} · Tapete</title></svelte:head>

{#if watched.fatal}
  <ErrorPage code={watched.fatal} />
{:else if pad}
  {const shown = $derived(pad)}
  {const { Scores } = $derived(gameModule(shown.game))}
  <div class="screen">
    <Bar title="{t('pad')}: {t(shown.game)}">
      <IconButton icon="people" label={t("seats")} onclick={() => (editing = {})} />
      <IconButton icon="share" label={t("share")} onclick={() => (sharing = true)} />
    </Bar>
    <Disconnected status={watched.status} />
    <main class="panel paper stack">
      {#if shown.winners.length}
        <h2>{t("they-win", { names: namesOf(table, shown.winners), count: shown.winners.length })}</h2>
      {/if}
      <div><Scores {table} view={shown.view} /></div>
      {#if !shown.winners.length}
        <button type="button" class="button primary" onclick={() => (editing = { place: shown.deals.length })}>
          {t("pad.add", { deal: t(`${shown.game}.deal`).toLowerCase(), number: shown.deals.length + 1 })}
        </button>
      {/if}
      {#if shown.deals.length}
        <div class="row wrap corrections">
          <span class="muted">{t("pad.correct")}</span>
          {#each shown.deals as _, place}
            <button type="button" class="button" data-deal={place + 1} onclick={() => (editing = { place })}>{place + 1}</button>
          {/each}
        </div>
      {/if}
    </main>
  </div>
  {#if editing}
    <PadEditor pad={shown} {table} place={editing.place} {refresh} onsave={watched.adopt} onclose={() => (editing = undefined)} />
  {/if}
  {#if sharing}
    <Dialog title={t("share")} onclose={() => (sharing = false)}>
      <ShareLink source="pads/{id}/invitation">
        {#snippet beside()}<p>{t("pad.share")}</p>{/snippet}
      </ShareLink>
    </Dialog>
  {/if}
{:else}
  <Disconnected status={watched.status} />
  <Loading />
{/if}

<style>
.screen {
  padding-bottom: 12px;
}
main {
  width: min(520px, 100% - 20px);
  margin: clamp(10px, 3vw, 36px) auto 0;
}
h2 {
  text-align: center;
}
.corrections {
  gap: 6px;
}
</style>
