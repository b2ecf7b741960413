<script lang="ts">
import { api } from "../lib/api";
import { explain } from "../lib/explain";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import PlaceBar from "../lobby/PlaceBar.svelte";
import { transfer } from "../player/transfer.svelte";
import Fan from "../ui/Fan.svelte";
import type { GameProgress } from "../wire/review";
import Accuracy from "./Accuracy.svelte";
import Habits from "./Habits.svelte";
import Results from "./Results.svelte";

// The latest deals may be under review in idle time, so the page looks again for a while.
const [LOOK_AGAIN_MS, LOOKS] = [10_000, 12];

let looks = 0;
let games: GameProgress[] | undefined = $state.raw();
let problem: unknown = $state();

async function load() {
  try {
    games = await api<GameProgress[]>("progress");
    problem = undefined;
  } catch (error) {
    problem = error;
  }
}

$effect(() => {
  void transfer.imports;
  load();
});

$effect(() => {
  if (!games?.some(({ unreviewed }) => unreviewed.length) || looks++ >= LOOKS) return;
  const timer = setTimeout(load, LOOK_AGAIN_MS);
  return () => clearTimeout(timer);
});
</script>

<svelte:head><title>{t("progress")} · Tapete</title></svelte:head>

<div class="screen">
  <PlaceBar place="learn" title={t("progress")} inner />
  <main>
    {#if problem}
      <div class="stack">
        <p class="note problem" role="alert">{explain(problem)}</p>
        <button type="button" class="button" onclick={load}>{t("review.again")}</button>
      </div>
    {:else if !games}
      <p class="empty stack" role="status">{t("loading")}</p>
    {/if}
    {#each games ?? [] as progress (progress.game)}
      <section class="panel paper stack" data-game={progress.game}>
        <h2>{t(progress.game)}</h2>
        {#if progress.trends.length}<Accuracy {progress} />{/if}
        {#if progress.results.length}<Results {progress} />{/if}
        <Habits {progress} onreviewed={load} />
      </section>
    {/each}
    {#if games?.length === 0}
      <div class="empty stack">
        <Fan cards={["QS", "AH", "KD"]} width={72} />
        <h2>{t("progress.empty")}</h2>
        <p>{t("progress.empty-how")}</p>
        <a class="button primary" href={to("")} onclick={follow}>{t("progress.play")}</a>
      </div>
    {/if}
  </main>
</div>

<style>
main {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
  gap: 14px;
  padding: 14px;
}
main > * {
  flex: 0 1 520px;
  min-width: 0;
}
.empty {
  justify-items: center;
  gap: 16px;
  padding: 10vh 20px 0;
  text-align: center;
}
</style>
