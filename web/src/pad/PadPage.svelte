<!-- A score pad. Whoever has its link can read it and write in it. -->
<script lang="ts">
import { GAMES } from "../games";
import { api, explain, Refusal } from "../lib/api";
import { prefs } from "../lib/prefs.svelte";
import { t } from "../lib/texts";
import Bar from "../table/Bar.svelte";
import type { Seating } from "../table/game";
import { namesOf } from "../table/names";
import DeadEnd from "../ui/DeadEnd.svelte";
import Dialog from "../ui/Dialog.svelte";
import IconButton from "../ui/IconButton.svelte";
import Loading from "../ui/Loading.svelte";
import ShareLink from "../ui/ShareLink.svelte";
import type { Pad } from "../wire/replies";
import Names from "./Names.svelte";

const { id }: { id: string } = $props();
const REFRESH_MS = 4000;
const PADS_LISTED = 8;

let pad: Pad | undefined = $state.raw();
let fatal: string | undefined = $state();
/** What is being written, and the version of the pad that its writer saw. */
let draft: { base: Pad; place?: number; deal: unknown; names: string[] } | undefined = $state();
let problem: unknown = $state();
let sharing = $state(false);

const table: Seating = $derived({
  game: pad?.game ?? "",
  your_seat: null,
  seats: (pad?.names ?? []).map((name) => ({ name, person: true, bot: null })),
});

function adopt(latest: Pad) {
  if (pad && latest.version <= pad.version) return;
  pad = latest;
  const others = prefs.pads.filter((other) => other.id !== id);
  prefs.pads = [{ id, game: latest.game, names: latest.names }, ...others].slice(0, PADS_LISTED);
}

async function refresh() {
  try {
    adopt(await api<Pad>(`pads/${id}`));
  } catch (error) {
    if (!pad) fatal = (error as Refusal).code;
  }
}

function edit(base: Pad, place?: number) {
  const deal = base.deals[place ?? -1] ?? GAMES[base.game].blankDeal(base.names.length);
  [draft, problem] = [
    { base, place, deal: structuredClone(deal), names: [...base.names] },
    undefined,
  ];
}

async function save(remove = false) {
  if (!draft) return;
  const { base, place, deal, names } = draft;
  const deals = [...base.deals];
  if (place !== undefined) deals.splice(place, 1, ...(remove ? [] : [deal]));
  try {
    adopt(await api<Pad>(`pads/${id}`, { version: base.version, names, deals }));
    draft = undefined;
  } catch (error) {
    problem = error;
    if (!(error instanceof Refusal) || error.code !== "pad-changed") return;
    // What was typed stays, and a second tap writes it on the newer pad.
    await refresh();
    if (!pad || !draft) return;
    if (place === base.deals.length) draft.place = pad.deals.length;
    if (place !== undefined) draft.names = [...pad.names];
    draft.base = pad;
  }
}

$effect(() => {
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  return () => clearInterval(timer);
});
</script>

<svelte:head><title>{t("pad")} · Tapete</title></svelte:head>

{#if pad}
  {const shown = $derived(pad)}
  {const { Scores, PadEntry } = $derived(GAMES[shown.game])}
  <div class="screen">
    <Bar title="{t('pad')}: {t(shown.game)}">
      <IconButton icon="people" label={t("seats")} onclick={() => edit(shown)} />
      <IconButton icon="share" label={t("share")} onclick={() => (sharing = true)} />
    </Bar>
    <main class="panel paper stack">
      {#if shown.winners.length}
        <h2>{t("they-win", { names: namesOf(table, shown.winners), count: shown.winners.length })}</h2>
      {/if}
      <div><Scores {table} view={shown.view} /></div>
      {#if !shown.winners.length}
        <button type="button" class="button primary" onclick={() => edit(shown, shown.deals.length)}>
          {t("pad.add", { deal: t(`${shown.game}.deal`).toLowerCase(), number: shown.deals.length + 1 })}
        </button>
      {/if}
      {#if shown.deals.length}
        <div class="row wrap corrections">
          <span class="muted">{t("pad.correct")}</span>
          {#each shown.deals as _, place}
            <button type="button" class="button" data-deal={place + 1} onclick={() => edit(shown, place)}>{place + 1}</button>
          {/each}
        </div>
      {/if}
    </main>
  </div>
  {#if draft}
    {const place = $derived(draft.place)}
    <Dialog title={place === undefined ? t("seats") : `${t(`${shown.game}.deal`)} ${place + 1}`} onclose={() => (draft = undefined)}>
      {#if place === undefined}
        <Names game={shown.game} seats={shown.names.length} bind:names={draft.names} />
      {:else}
        <PadEntry {table} view={shown.view} bind:deal={draft.deal} />
      {/if}
      {#snippet footer()}
        {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
        <div class="row">
          {#if place !== undefined && place < shown.deals.length}
            <button type="button" class="button" onclick={() => save(true)}>{t("pad.remove")}</button>
          {/if}
          <button type="button" class="button primary grow" onclick={() => save()}>{t("save")}</button>
        </div>
      {/snippet}
    </Dialog>
  {/if}
  {#if sharing}
    <Dialog title={t("share")} onclose={() => (sharing = false)}>
      <ShareLink source="pads/{id}/invitation">
        {#snippet beside()}<p>{t("pad.share")}</p>{/snippet}
      </ShareLink>
    </Dialog>
  {/if}
{:else if fatal}
  <DeadEnd code={fatal} />
{:else}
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
