<script lang="ts">
import { onDestroy } from "svelte";
import { api, Refusal } from "../lib/api";
import { explain } from "../lib/explain";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Bar from "../ui/Bar.svelte";
import DeadEnd from "../ui/DeadEnd.svelte";
import IconButton from "../ui/IconButton.svelte";
import Loading from "../ui/Loading.svelte";
import type { Review } from "../wire/review";
import Sharing from "./Sharing.svelte";
import Studying from "./Studying.svelte";
import { Study } from "./study.svelte";

const { id, deal }: { id: string; deal: string } = $props();
// Safari refuses to rewrite the address many times a second.
const SETTLE_MS = 350;

let study: Study | undefined = $state();
let fatal = $state("");
let sharing = $state(false);
let latest = 0;
const seated = $derived(study !== undefined && study.table.your_seat !== null);

async function load(seat: number | string, position: number) {
  const request = ++latest;
  try {
    const review = await api<Review>(`tables/${id}/reviews/${deal}/${seat}`);
    if (request !== latest) return;
    study?.close();
    study = new Study(review, position);
  } catch (error) {
    if (study) say(explain(error));
    else fatal = error instanceof Refusal ? error.code : "unreachable";
  }
}

const asked = new URLSearchParams(location.search);
load(asked.get("seat")?.match(/^\d+$/)?.[0] ?? "own", Number(asked.get("at")));
onDestroy(() => {
  latest++;
  study?.close();
});

$effect(() => {
  if (!study) return;
  const here = `review/${id}/${deal}?seat=${study.review.studied.seat}&at=${study.position}`;
  const timer = setTimeout(() => history.replaceState(null, "", here), SETTLE_MS);
  return () => clearTimeout(timer);
});
</script>

<svelte:head><title>{t("review")} · Tapete</title></svelte:head>

{#if fatal}
  <DeadEnd code={fatal} event={fatal.startsWith("board-") ? id.split(".")[0] : undefined} />
{:else}
  <div class="fitted">
    <Bar title={t("review")} back={seated ? { href: `t/${id}`, label: t("review.table") } : undefined}>
      {#if study}
        {const { game, deals, studied } = $derived(study.review)}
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
        <IconButton icon="share" label={t("share")} onclick={() => (sharing = true)} />
      {/if}
    </Bar>
    {#if study}
      <Studying {study} onseat={(seat) => load(seat, study?.position ?? 0)} />
    {:else}
      <Loading />
    {/if}
  </div>
{/if}
{#if study && sharing}<Sharing {study} onclose={() => (sharing = false)} />{/if}

<style>
.fitted {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.fitted :global(select) {
  background: var(--night);
}
</style>
