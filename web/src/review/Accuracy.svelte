<!-- A game's accuracy at one variant: where it stands, how it has moved, and the bots' beside it. -->
<script lang="ts">
import { optionId, valueLabel } from "../lib/options";
import { gameInfo } from "../lib/room.svelte";
import { has, t } from "../lib/texts";
import type { Average, GameProgress } from "../wire/review";
import TrendChart from "./TrendChart.svelte";
import { unitOf } from "./words";

const { progress }: { progress: GameProgress } = $props();
const { game, trends } = $derived(progress);
const unit = $derived(unitOf(game));

let chosen: string | undefined = $state();
const trend = $derived(trends.find(({ variant }) => variant === chosen) ?? trends[0]);
const now = $derived(trend.points[trend.points.length - 1]?.average);
const levels = $derived(Object.entries(trend.levels) as [string, Average][]);
const isUsual = $derived(trends.length === 1 && trend.variant === gameInfo(game).presets[0].name);

const range = ({ low, high }: Average) => ({ low: Math.round(low), high: Math.round(high) });

function readValue(text: string): unknown {
  if (text === "None") return null;
  if (text === "True" || text === "False") return text === "True";
  return /^\d+$/.test(text) ? Number(text) : text.split(",");
}

/** An imported deal may name a preset or a rule that this release has no words for. */
function variantName(variant: string): string {
  const [preset, ...rules] = variant.split(" ");
  const id = `${game}-preset-${preset}`;
  const differences = rules.map((rule) => {
    const [name, value] = rule.split("=");
    return has(optionId(game, name))
      ? `${t(optionId(game, name))}: ${valueLabel(name, readValue(value))}`
      : rule;
  });
  return [has(id) ? t(id) : preset, ...differences].join(" · ");
}
</script>

<div class="stack" data-role="accuracy">
  <div class="row">
    {#if now}<strong class="figure">{Math.round(now.mean)}</strong>{/if}
    <div class="grow">
      <h3>{t("review-accuracy")}</h3>
      {#if now}
        <p class="muted">
          {t("progress-accuracy.latest", { unit, count: now.deals })}
          {t(`progress-accuracy.${now.high - now.low < 100 ? "range" : "too-few"}`, range(now))}
        </p>
      {/if}
    </div>
  </div>
  {#if trends.length > 1}
    <select class="field" aria-label={t("progress-accuracy.variant")} value={trend.variant} onchange={(event) => (chosen = event.currentTarget.value)}>
      {#each trends as { variant } (variant)}<option value={variant}>{variantName(variant)}</option>{/each}
    </select>
  {:else if !isUsual}
    <p>{variantName(trend.variant)}</p>
  {/if}
  {#if trend.change}<p class={trend.change}>{t(`progress-accuracy.${trend.change}`, { unit, count: now.deals })}</p>{/if}
  {#if trend.points.length > 1}
    <figure>
      <TrendChart {trend} />
      <figcaption class="muted">{t("progress-accuracy.chart", { unit })}</figcaption>
    </figure>
  {/if}
  {#if trend.helped}<p class="muted">{t("progress-accuracy.helped", { unit, count: trend.helped })}</p>{/if}
  {#if levels.length}
    <h4>{t("progress-accuracy.levels")}</h4>
    <ul class="plain-list">
      {#each levels as [level, average] (level)}
        <li class="row">
          <b>{Math.round(average.mean)}</b>
          <span class="grow">{t(`level-${level}`)}</span>
          <small class="muted">{t("progress-accuracy.sample", { unit, count: average.deals, ...range(average) })}</small>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">{t("progress-accuracy.unmeasured")}</p>
  {/if}
</div>

<style>
.stack {
  gap: 6px;
  padding-bottom: 12px;
  border-bottom: 1px solid var(--line);
}
.figure {
  color: var(--green);
  font: 600 2.4rem / 1 var(--display);
}
h3,
h4 {
  margin: 0;
  font: inherit;
  font-weight: 600;
}
select {
  width: 100%;
  min-width: 0;
}
.up {
  color: var(--green);
  font-weight: 600;
}
figure {
  margin: 0;
}
b {
  min-width: 3ch;
  text-align: right;
}
</style>
