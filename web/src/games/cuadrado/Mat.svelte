<!-- A seat's patch of the table: who it is, and an outline for each slot. -->
<script lang="ts">
import { figure, t } from "../../lib/texts";
import { about, absenceOf, labelOf } from "../../table/names";
import Portrait from "../../table/Portrait.svelte";
import type { Session } from "../../table/session.svelte";
import Icon from "../../ui/Icon.svelte";
import Place from "./Place.svelte";
import { placeOf, type Scene, spotOf } from "./scene";
import type { Cuadrado } from "./types";

const { session, scene, seat }: { session: Session<Cuadrado>; scene: Scene; seat: number } =
  $props();
const { table, play } = $derived(session);
const { view } = $derived(scene);
const mat = $derived(scene.layout.mats[placeOf(scene, seat)]);
const { head_start_ms } = $derived(table.seats[seat]);
const counted = $derived(view.phase === "score" || view.phase === "over");
const stood = $derived(view.stood === seat && !counted);
const note = $derived(
  stood ? t("cuadrado-stood", about(table, seat)) : absenceOf(table.seats[seat]),
);
</script>

<div
  class={["mat", { active: !counted && play.waiting.includes(seat) }]}
  data-seat={seat}
  style:left="{mat.x}px"
  style:top="{mat.y}px"
  style:width="{mat.width}px"
  style:height="{mat.height}px"
  style:font-size="{Math.max(13, mat.header * 0.46)}px"
>
  <div class="who row" style:height="{mat.header - 2}px">
    <Portrait {table} {seat} size={mat.header - 6} />
    <bdi class="grow clip">{labelOf(table, seat)}</bdi>
    {#if head_start_ms}
      <span class="start" title={t("head-start.given", { seconds: head_start_ms / 1000 })}>
        <Icon name="bolt" size={12} />{t("seconds", { seconds: head_start_ms / 1000 })}
      </span>
    {/if}
    {#if view.sheet.length && !counted}<span>{figure(view.scores[seat])}</span>{/if}
  </div>
  {#if counted}<strong class="sum">{figure(view.sheet[view.sheet.length - 1][seat])}</strong>{/if}
  {#if note}<span class="note-tag">{note}</span>{/if}
</div>
{#each view.squares[seat] as _, slot}
  <Place spot={spotOf(scene, seat, slot)}><div class="outline"></div></Place>
{/each}

<style>
.mat {
  position: absolute;
  border-radius: 10px;
  background: #0e402b;
  box-shadow: 0 0 0 1px rgb(255 255 255 / 0.1);
  transition: box-shadow 0.2s;
}
.who {
  gap: 4px;
  padding: 0 6px 0 3px;
  border-radius: 10px 10px 0 0;
  font-weight: 600;
}
.active {
  box-shadow:
    0 0 0 2px var(--gold),
    0 0 16px 2px rgb(240 203 115 / 0.45);
}
.active .who {
  color: #2b2008;
  background: var(--gold);
}
.start {
  display: flex;
  align-items: center;
  font-size: 11px;
  white-space: nowrap;
}
.outline {
  border: 1.5px dashed rgb(255 255 255 / 0.28);
  border-radius: 5px;
}
.note-tag,
.sum {
  position: absolute;
  z-index: 90;
  pointer-events: none;
}
.note-tag {
  right: 2px;
  bottom: -7px;
  padding: 0 6px;
  border-radius: 8px;
  color: white;
  background: var(--red);
  font-size: 12px;
  font-weight: 600;
}
.sum {
  top: -3px;
  right: -1px;
  min-width: 2em;
  padding: 0 5px;
  border-radius: 10px;
  color: #2b2008;
  background: var(--gold);
  font-size: 1.45em;
  text-align: center;
  animation: rise 0.5s 0.9s backwards;
}
</style>
