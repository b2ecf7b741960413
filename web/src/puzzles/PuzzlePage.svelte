<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { Attempts } from "../lib/attempts.svelte";
import { route } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Notices from "../table/Notices.svelte";
import Playing from "../table/Playing.svelte";
import Bar from "../ui/Bar.svelte";
import Dialog from "../ui/Dialog.svelte";
import IconButton from "../ui/IconButton.svelte";
import type { Puzzle } from "../wire/puzzles";
import { openNext, pathOf, type Series } from "./asking";
import PlaySoFar from "./PlaySoFar.svelte";
import { PuzzleRunner } from "./runner.svelte";
import Verdict from "./Verdict.svelte";

const { puzzle }: { puzzle: Puzzle } = $props();
const runner = new PuzzleRunner(untrack(() => puzzle));
const { session } = runner;
const { game } = session.table;
const { due, habit, difficulty } = route.query;
const series: Series = due ? { due } : { game, habit, difficulty };
const leaving = new Attempts();
const landscape = new MediaQuery("orientation: landscape");
let recalling = $state(false);
// The table keeps the size that it was laid out in, and is scaled into what a long reason leaves.
let laidOut = $state(0);
let left = $state(0);
onDestroy(() => session.close());

function next() {
  leaving.run(async () => {
    const isAnother = await openNext(series, puzzle.id);
    if (!isAnother && runner.outcome) say(t(due ? "puzzle-due.done" : "puzzle-stock.all-tried"));
  });
}
</script>

<svelte:head><title>{t("puzzle")} · {t(game)} · Tapete</title></svelte:head>

<div class="puzzle fitted">
  <Bar title={t(game)} back={{ path: pathOf(null, series), label: t("puzzles") }}>
    <Notices inBar />
    <IconButton icon="sheet" label={t("puzzle.so-far")} onclick={() => (recalling = true)} />
    {#if !runner.outcome}<IconButton icon="skip" label={t("puzzle.skip")} onclick={next} />{/if}
  </Bar>
  <div class="left" bind:clientHeight={left}></div>
  <div class="whole" bind:clientHeight={laidOut} style:scale={left < laidOut ? left / laidOut : undefined}>
    <div class="table"><Playing {session} /></div>
  </div>
  <aside class="paper" aria-label={t("puzzle")}>
    {#if !runner.outcome}
      <!-- A screen reader starts each puzzle here. -->
      <p class="task row" tabindex="-1" {@attach (task) => task.focus()}>
        <strong class="grow">{t(runner.checking ? "puzzle.checking" : puzzle.review ? "puzzle.own" : "puzzle.task")}</strong>
        {#if puzzle.difficulty}<span class="muted">{t(`puzzle-difficulty.${puzzle.difficulty}`)}</span>{/if}
      </p>
    {/if}
    <Verdict {runner} onnext={next} />
    <div class={["so-far", { answered: runner.outcome }]}><PlaySoFar {runner} tall={landscape.current} /></div>
  </aside>
</div>
{#if recalling}
  <Dialog title={t("puzzle.so-far")} onclose={() => (recalling = false)}><PlaySoFar {runner} tall large /></Dialog>
{/if}

<style>
.puzzle {
  --band: 0px;
  --panel: 132px;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.left,
.whole {
  grid-area: 2 / 1;
}
.whole {
  display: grid;
  grid-row-end: 4;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  margin-bottom: var(--panel);
  transform-origin: top;
  transition: scale 0.15s;
}
.table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
aside {
  z-index: 1;
  display: flex;
  flex-direction: column;
  grid-area: 3 / 1;
  height: var(--panel);
  padding: 5px 10px 4px;
  font-size: 15px;
  line-height: 1.25;
}
.task {
  outline: 0;
}
.so-far {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
@media (orientation: portrait) {
  aside:has(.answered) {
    height: auto;
    min-height: var(--panel);
  }
  .answered {
    display: none;
  }
}
@media (max-height: 700px) and (orientation: portrait) {
  .table {
    zoom: 0.86;
  }
}
@media (orientation: landscape) {
  .puzzle {
    --panel: 0px;
    grid-template: auto minmax(0, 1fr) 0 / minmax(0, 1fr) clamp(190px, 30vw, 400px);
  }
  .puzzle > :global(header) {
    grid-column: 1 / -1;
  }
  aside {
    grid-area: 2 / 2;
    height: auto;
    padding: 10px;
    overflow-y: auto;
  }
  .so-far {
    min-height: 200px;
    margin-top: 10px;
  }
}
@media (max-height: 400px) and (max-width: 780px) {
  .table {
    zoom: 0.75;
  }
}
@media (min-width: 900px) and (min-height: 524px) and (orientation: landscape) {
  aside {
    padding: 18px;
    font-size: 18px;
  }
}
</style>
