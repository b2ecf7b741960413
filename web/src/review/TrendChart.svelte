<!-- Each deal's accuracy as a dot, their moving average in its 95% band, and a line for each level. -->
<script lang="ts">
import { language, t } from "../lib/texts";
import type { Average, Trend } from "../wire/review";

const { trend }: { trend: Trend } = $props();
const { points } = $derived(trend);
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM, LABEL] = [150, 26, 74, 8, 20, 12];

let width = $state(0);

const levels = $derived(
  (Object.entries(trend.levels) as [string, Average][]).sort(([, a], [, b]) => b.mean - a.mean),
);
const figures = $derived([...points.map((p) => p.accuracy), ...levels.map(([, { mean }]) => mean)]);
const floor = $derived(Math.min(60, 10 * Math.floor(Math.min(...figures) / 10)));
const edge = $derived(width - RIGHT);
const last = $derived(points.length - 1);

const x = (place: number) => LEFT + 4 + (place / last) * (edge - LEFT - 8);
const y = (score: number) =>
  TOP + ((100 - Math.max(floor, score)) / (100 - floor)) * (HEIGHT - TOP - BOTTOM);
const along = (figure: keyof Average) =>
  points.map(({ average }, place) => `${x(place)},${y(average[figure])}`);

// Levels that score nearly the same would have their names on top of each other.
const labels = $derived.by(() => {
  let above = -LABEL;
  return levels.map(([, { mean }]) => (above = Math.max(y(mean), above + LABEL)));
});
const days = $derived(new Intl.DateTimeFormat(language(), { day: "numeric", month: "short" }));
const [from, until] = $derived([0, last].map((place) => days.format(points[place].ended * 1000)));
</script>

<div bind:clientWidth={width} style:height="{HEIGHT}px">
  {#if width}
    <svg {width} height={HEIGHT} aria-hidden="true">
      {#each [100, floor] as score}
        <line class="axis" x1={LEFT} x2={edge} y1={y(score)} y2={y(score)} />
        <text class="end" x={LEFT - 4} y={y(score) + 4}>{score}</text>
      {/each}
      <polygon points={[...along("high"), ...along("low").reverse()].join(" ")} />
      {#each levels as [level, { mean }], place (level)}
        <line class="level" x1={LEFT} x2={edge} y1={y(mean)} y2={y(mean)} />
        <text x={edge + 4} y={labels[place] + 4}>{t(`level-${level}`)}</text>
      {/each}
      {#each points as { accuracy }, place}<circle cx={x(place)} cy={y(accuracy)} r={last > 40 ? 1.8 : 2.8} />{/each}
      <polyline points={along("mean").join(" ")} />
      {#if from !== until}<text x={LEFT} y={HEIGHT - 4}>{from}</text>{/if}
      <text class="end" x={edge} y={HEIGHT - 4}>{until}</text>
    </svg>
  {/if}
</div>

<style>
div {
  position: relative;
}
svg {
  position: absolute;
}
text {
  fill: var(--muted);
  font-size: 11px;
}
.end {
  text-anchor: end;
}
.axis {
  stroke: var(--line);
}
.level {
  stroke: #96712a;
  stroke-dasharray: 4 3;
}
polygon {
  fill: var(--green);
  opacity: 0.16;
}
polyline {
  fill: none;
  stroke: var(--green);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
circle {
  fill: #76817a;
}
</style>
