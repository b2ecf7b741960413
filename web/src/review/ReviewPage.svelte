<script lang="ts">
import { onDestroy } from "svelte";
import { api, Refusal } from "../lib/api";
import { IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { isOfClass } from "../lib/ids";
import { go, route, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Bar from "../ui/Bar.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import IconButton from "../ui/IconButton.svelte";
import Loading from "../ui/Loading.svelte";
import type { Review } from "../wire/review";
import ReviewLayout from "./ReviewLayout.svelte";
import Sharing from "./Sharing.svelte";
import { ReviewViewer } from "./viewer.svelte";

const { id, deal }: { id: string; deal: string } = $props();
// Safari refuses to rewrite the address many times a second.
const SETTLE_MS = 350;

let viewer: ReviewViewer | undefined = $state();
let fatal: Refusal | undefined = $state.raw();
let sharing = $state(false);
let latest = 0;
const seated = $derived(viewer !== undefined && viewer.table.your_seat !== null);

const back = $derived.by(() => {
  if (seated) return { path: `t/${id}`, label: t("review.table") };
  return isOfClass(id) ? { path: `t/${id.split(".")[0]}`, label: t("class.back") } : undefined;
});

async function load(seat: number | string, position: number) {
  const request = ++latest;
  try {
    const review = await api<Review>(`tables/${id}/reviews/${deal}/${seat}`);
    if (request !== latest) return;
    viewer?.close();
    viewer = new ReviewViewer(review, position);
  } catch (error) {
    if (viewer) say(explain(error));
    else fatal = error instanceof Refusal ? error : new Refusal("unreachable");
  }
}

load(route.query.seat?.match(/^\d+$/)?.[0] ?? "own", Number(route.query.at ?? 0));
onDestroy(() => {
  latest++;
  viewer?.close();
});

$effect(() => {
  if (!viewer) return;
  const here = `review/${id}/${deal}?seat=${viewer.review.studied.seat}&at=${viewer.position}`;
  const timer = setTimeout(() => history.replaceState(null, "", to(here)), SETTLE_MS);
  return () => clearTimeout(timer);
});
</script>

<svelte:head><title>{t("review")} · Tapete</title></svelte:head>

{#if fatal}
  <ErrorPage code={fatal.code} details={fatal.details} event={fatal.code.startsWith("board-") ? id.split(".")[0] : undefined} />
{:else}
  <div class="fitted">
    <Bar title={t("review")} {back}>
      {#if viewer}
        {const { game, deals, studied } = $derived(viewer.review)}
        {#if deals > 1}
          <select
            class="button small"
            aria-label={t(`${game}.deal`)}
            value={studied.deal}
            onchange={(event) => go(`review/${id}/${event.currentTarget.value}?seat=${studied.seat}`, true)}
          >
            {#each { length: deals } as _, before}
              <option value={before + 1}>{t(`${game}.deal`)} {before + 1}</option>
            {/each}
          </select>
        {/if}
        <IconButton icon={IN_APP ? "download" : "share"} label={t("share")} onclick={() => (sharing = true)} />
      {/if}
    </Bar>
    {#if viewer}
      <ReviewLayout {viewer} onseat={(seat) => load(seat, viewer?.position ?? 0)} />
    {:else}
      <Loading />
    {/if}
  </div>
{/if}
{#if viewer && sharing}<Sharing {viewer} onclose={() => (sharing = false)} />{/if}

<style>
.fitted {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.fitted :global(select) {
  background-color: var(--night);
}
</style>
