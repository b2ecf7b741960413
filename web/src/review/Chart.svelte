<!-- The seat's expected score through the deal, better upwards. It is also the way to scrub. -->
<script lang="ts">
import { estimate } from "../coach/estimate";
import { t } from "../lib/texts";
import type { ReviewViewer } from "./viewer.svelte";

const { viewer }: { viewer: ReviewViewer } = $props();
const { review, judged, last } = $derived(viewer);
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 12, 20, 8];
// A finger this near a mistake means that mistake.
const NEAR = 9;

let width = $state(0);
let height = $state(0);

const valued = $derived(
  judged.verdicts.flatMap(({ position, mistake, value_best: best, value_played: value }) =>
    best === null || value === null ? [] : { position, mistake, best, value },
  ),
);
const points = $derived([
  ...valued.flatMap((one) => (one.mistake ? [{ ...one, value: one.best }, one] : one)),
  ...(viewer.whole && valued.length ? [{ position: last, value: review.worth }] : []),
]);
const values = $derived(points.map(({ value }) => value));
const high = $derived(Math.ceil(Math.max(0, ...values)));
const low = $derived(Math.floor(Math.min(0, high - 1, ...values)));
const mistakes = $derived(valued.filter(({ mistake }) => mistake));

const x = (position: number) => LEFT + (position / last) * (width - LEFT - RIGHT);
const y = (value: number) => TOP + ((high - value) / (high - low)) * (height - TOP - BOTTOM);
const line = $derived(points.map(({ position, value }) => `${x(position)},${y(value)}`).join(" "));
const here = $derived(points.filter(({ position }) => position === viewer.position).pop());

function scrub(event: PointerEvent & { currentTarget: HTMLElement }) {
  if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
  else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
  const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
  const near = mistakes.find(({ position }) => Math.abs(x(position) - across) < NEAR);
  viewer.goTo(near?.position ?? ((across - LEFT) / (width - LEFT - RIGHT)) * last);
}
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={t("review.chart")}
  aria-valuemin={0}
  aria-valuemax={last}
  aria-valuenow={viewer.position}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={scrub}
  onpointermove={scrub}
>
  {#if width}
    <svg {width} {height} aria-hidden="true">
      <text x={LEFT} y="12">
        {t(viewer.position === last ? "review.result" : "review.chart")}{here ? `: ${estimate(here.value)}` : ""}
      </text>
      <line class="zero" x1={LEFT} x2={x(last)} y1={y(0)} y2={y(0)} />
      {#if points.length}
        {#each [high, low] as value}<text class="scale" x={LEFT - 7} y={y(value) + 4}>{estimate(value)}</text>{/each}
        <polygon points="{x(points[0].position)},{y(0)} {line} {x(points[points.length - 1].position)},{y(0)}" />
        <polyline points={line} />
      {/if}
      <line class="cursor" x1={x(viewer.position)} x2={x(viewer.position)} y1={TOP - 4} y2={height} />
      {#each valued as { position, mistake, best, value }}
        {#if mistake}
          <path class="drop" d="M{x(position)} {y(best)}V{y(value)}m-5 -5h10l-5 9z" />
        {:else}
          <circle cx={x(position)} cy={y(value)} r="2.5" />
        {/if}
      {/each}
    </svg>
  {/if}
</div>

<style>
div {
  height: clamp(58px, 11vh, 120px);
  overflow: hidden;
  outline-offset: -3px;
  cursor: pointer;
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
}
text {
  fill: var(--muted);
  font-size: 11px;
}
.scale {
  text-anchor: end;
}
.zero {
  stroke: var(--line);
}
polygon {
  fill: rgb(251 245 230 / 0.12);
}
polyline {
  fill: none;
  stroke: var(--cream);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
circle {
  fill: var(--cream);
}
.cursor {
  stroke: var(--gold);
  stroke-width: 2;
}
.drop {
  fill: #ff6b6b;
  stroke: #ff6b6b;
  stroke-width: 2.5;
  stroke-linejoin: round;
}
</style>
