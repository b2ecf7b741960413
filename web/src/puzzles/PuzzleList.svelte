<!-- What is due today, and a choice among the stock. The address keeps the choice. -->
<script lang="ts">
import { Attempts } from "../lib/attempts.svelte";
import { explain } from "../lib/explain";
import { follow, remember, route, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import PlaceBar from "../lobby/PlaceBar.svelte";
import { transfer } from "../player/transfer.svelte";
import Segments from "../ui/Segments.svelte";
import type { Kind, Overview } from "../wire/puzzles";
import { askPuzzles, openNext, pathOf } from "./asking";

const DIFFICULTIES = ["", "easy", "medium", "hard"];

let overview: Overview | undefined = $state.raw();
let problem: unknown = $state();
const opening = new Attempts();

const kinds = $derived(overview?.kinds ?? []);
const games = $derived([...new Set(kinds.map((kind) => kind.game))]);
const game = $derived(games.find((name) => name === route.query.game) ?? games[0]);
const difficulty = $derived(DIFFICULTIES.find((name) => name === route.query.difficulty) ?? "");
const habits = $derived(
  [...new Set(kindsOf("", "").map((kind) => kind.habit))].sort(
    (one, other) => sum("count", other, "") - sum("count", one, ""),
  ),
);
const habit = $derived(habits.find((name) => name === route.query.habit) ?? "");
const [count, tried, solved] = $derived(
  (["count", "tried", "solved"] as const).map((figure) => sum(figure, habit, difficulty)),
);

function kindsOf(habit: string, difficulty: string): Kind[] {
  const fits = (wanted: string, value: string) => !wanted || wanted === value;
  return kinds.filter(
    (kind) => kind.game === game && fits(habit, kind.habit) && fits(difficulty, kind.difficulty),
  );
}

function sum(figure: "count" | "tried" | "solved", habit: string, difficulty: string): number {
  return kindsOf(habit, difficulty).reduce((total, kind) => total + kind[figure], 0);
}

async function load() {
  try {
    [overview, problem] = [await askPuzzles<Overview>(""), undefined];
  } catch (error) {
    problem = error;
  }
}

// Another tab may have used up the choice.
const start = () =>
  opening.run(async () => (await openNext({ game, habit, difficulty })) || load());

$effect(() => {
  void transfer.imports;
  load();
});
</script>

<svelte:head><title>{t("puzzles")} · Tapete</title></svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || load()} />

<div class="screen">
  <PlaceBar place="learn" title={t("puzzles")} inner />
  <main class="stack">
    {#if problem}
      <p class="note problem" role="alert">{explain(problem)}</p>
      <button type="button" class="button" onclick={load}>{t("try-again")}</button>
    {:else if overview}
      {const { today, later, days } = $derived(overview.due)}
      <section class="panel paper row" data-role="due">
        <div class="grow">
          <h2>{t("puzzle-due")}</h2>
          <p class="muted">
            {#if today.length || later}{t("puzzle-due.today", { count: today.length })}{:else}{t("puzzle-due.none")}{/if}
            {#if days}{t("puzzle-due.later", { count: later, days })}{/if}
          </p>
        </div>
        {#if today.length}
          <a class="button primary" href={to(pathOf(today[0], { due: "1" }))} onclick={follow}>{t("puzzle-due.start")}</a>
        {/if}
      </section>
      <section class="panel paper stack" data-role="stock">
        <h2>{t("puzzle-stock")}</h2>
        <Segments label={t("puzzle-stock.game")} values={games} chosen={game} name={t} onchange={(game) => remember({ game, habit: "" })} />
        <Segments
          label={t("puzzle-difficulty")}
          values={DIFFICULTIES}
          chosen={difficulty}
          name={(name) => t(`puzzle-difficulty.${name || "any"}`)}
          onchange={(difficulty) => remember({ difficulty })}
        />
        <label class="row">
          {t("puzzle-stock.habit")}
          <select class="field grow" value={habit} onchange={(event) => remember({ habit: event.currentTarget.value })}>
            <option value="">{t("puzzle-stock.any-habit")}</option>
            {#each habits as name (name)}<option value={name}>{t(name)} ({sum("count", name, difficulty)})</option>{/each}
          </select>
        </label>
        <div class="row">
          <p class="grow muted" role="status">
            {t(count ? "puzzle-stock.solved" : "puzzle-stock.none", { solved, count })}
            {#if count && tried === count}{t("puzzle-stock.all-tried")}{/if}
          </p>
          <button type="button" class={["button", { primary: !today.length }]} disabled={tried === count} onclick={start}>
            {t("puzzle-stock.start")}
          </button>
        </div>
        {#if habit}<p class="note">{t(`${habit}.advice`)}</p>{/if}
      </section>
    {:else}
      <p role="status">{t("loading")}</p>
    {/if}
  </main>
</div>

<style>
main {
  gap: 10px;
  max-width: 620px;
  margin: auto;
  padding: 10px 10px 28px;
}
section {
  gap: 10px;
  padding: 12px 14px;
}
h2 {
  font-size: 1.2rem;
}
label {
  font-weight: 500;
}
/* The four games on one line of a small phone. */
section :global(fieldset button) {
  padding: 0 3px;
}
</style>
