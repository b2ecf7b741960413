<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { Refusal } from "../lib/api";
import { IN_APP } from "../lib/backend";
import { explain } from "../lib/explain";
import { follow, to } from "../lib/router.svelte";
import { figure, t } from "../lib/texts";
import Place from "../lobby/Place.svelte";
import ReviewLink from "../review/ReviewLink.svelte";
import ErrorPage from "../ui/ErrorPage.svelte";
import AskName from "./AskName.svelte";
import ChallengeButton from "./ChallengeButton.svelte";
import Ranking from "./Ranking.svelte";
import { ResultViewer } from "./result.svelte";
import ShareLine from "./ShareLine.svelte";
import Streak from "./Streak.svelte";
import { againstExpert, dayName, wholeAccuracy } from "./words";

const { key }: { key: string } = $props();

const viewer = new ResultViewer(untrack(() => key));
const { result, problem, judged } = $derived(viewer);
const versus = $derived(result && againstExpert(result));
const title = $derived(
  result?.day === null ? t("challenge") : t("daily-deal.of", { game: result?.game ?? "" }),
);

function refresh() {
  // Others may have played meanwhile. If the room cannot be reached, what is shown stays.
  if (!document.hidden) viewer.refresh().catch(() => {});
}

viewer.load();
onDestroy(() => viewer.close());
</script>

<svelte:document onvisibilitychange={refresh} />

{#if !result && problem}
  <ErrorPage code={problem instanceof Refusal ? problem.code : "unreachable"} />
{:else}
  <Place place="play" {title}>
    {#if result}
      {const { game, day, own, expert, studied, challenge } = $derived(result)}
      <div class="sheets stack">
        <section class="panel paper stack">
          <div class="row">
            <div class="grow">
              <h2>{t(game)}</h2>
              {#if day}<p class="muted">{dayName(day, "long")}</p>{/if}
            </div>
            {#if day}<Streak streak={result.streak} />{/if}
          </div>
          <dl>
            <div><dt>{t("deal-result.you")}</dt><dd>{figure(own.score)}</dd></div>
            <div><dt>{t("deal-result.expert")}</dt><dd>{expert !== null ? figure(expert) : viewer.expertPlays ? "…" : "–"}</dd></div>
            <div><dt>{t("review-accuracy")}</dt><dd>{own.accuracy === null && viewer.busy ? "…" : wholeAccuracy(own.accuracy)}</dd></div>
          </dl>
          <div class="verdict">
            <p role="status">
              {#if versus}<strong>{t(`deal-result.${versus}`)}</strong>{:else if viewer.expertPlays}{t("deal-result.expert-plays")}{/if}
            </p>
            <p class="muted">
              {#if judged}
                {t("deal-result.judging", { done: judged.verdicts.length, all: judged.decisions.length })}
              {:else}
                {result.lowest_wins ? t("deal-result.lowest") : ""} {t("deal-result.luck")}
              {/if}
            </p>
          </div>
          {#if problem}
            <p class="note problem" role="alert">{explain(problem)}</p>
            <button type="button" class="button" onclick={() => viewer.load()}>{t("try-again")}</button>
          {/if}
        </section>
        {#if challenge.length}
          <section class="panel paper stack">
            <h2>{t("challenge")}</h2>
            <Ranking lines={challenge} />
            {#if challenge.length === 1}<p class="muted">{t(IN_APP ? "deal-result.waiting-elsewhere" : "deal-result.waiting")}</p>{/if}
            {#if !IN_APP}<AskName />{/if}
          </section>
        {/if}
        {#if studied || day}
          <section class="panel paper stack">
            {#if studied}
              <div class="row wrap ways">
                <ReviewLink id={studied.table} deal={studied.deal} />
                <ChallengeButton table={studied.table} deal={studied.deal} onclose={refresh} />
              </div>
            {/if}
            {#if day}<ShareLine {result} {day} />{/if}
          </section>
        {/if}
        {#each result.groups as group}
          <section class="panel paper stack">
            <h2><bdi>{group.name}</bdi></h2>
            <Ranking lines={group.lines} />
            <p class="muted">{t("deal-result.to-play", { count: group.to_play })}</p>
          </section>
        {/each}
        <a class="button primary" href={to("daily")} onclick={follow}>{t(day ? "deal-result.more" : "daily-deal")}</a>
        {#if day}<p class="muted">{t("daily-page.trust")}</p>{/if}
      </div>
    {:else}
      <p role="status">{t("loading")}</p>
    {/if}
  </Place>
{/if}

<style>
.sheets {
  justify-self: center;
  width: min(100%, 560px);
}
h2 {
  font-size: 1.3rem;
  overflow-wrap: anywhere;
}
dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  margin: 0;
  text-align: center;
}
dl > div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: flex-end;
}
dt {
  color: var(--muted);
  font-size: 0.8rem;
  line-height: 1.15;
}
dd {
  margin: 0;
  font: 600 clamp(1.6rem, 8vw, 2.6rem) / 1.2 var(--display);
}
.verdict {
  text-align: center;
}
.ways > :global(.button) {
  flex: auto;
  padding-inline: 10px;
}
</style>
