<!-- The gold buttons on cards that can be chosen, and the button that snaps instead. -->
<script lang="ts">
import { t } from "../../lib/texts";
import { about } from "../../table/names";
import Icon from "../../ui/Icon.svelte";
import type { Glimpse } from "../../wire/cuadrado";
import type { TableInfo } from "../../wire/replies";
import Place from "./Place.svelte";
import { type Scene, spotOf } from "./scene";
import type { Taps } from "./taps.svelte";

interface Props {
  table: TableInfo;
  scene: Scene;
  taps: Taps;
  shown: Glimpse[];
}

const { table, scene, taps, shown }: Props = $props();
const ICONS = { keep: "swap", swap: "swap", peek: "eye", give: "arrow" } as const;
const mat = $derived(scene.layout.mats[0]);
</script>

{#each scene.view.squares as square, seat}
  {#each square as { filled }, slot}
    {#if filled && taps.choice && taps.isChoosable(seat)}
      {const spot = $derived(spotOf(scene, seat, slot))}
      {const label = $derived(t("cuadrado-slot", { ...about(table, seat), number: slot + 1 }))}
      {const picked = $derived(seat === scene.view.seat && slot === taps.ownSlot)}
      <Place {spot} z={85}>
        <button
          type="button"
          class="choose"
          style:--width="{spot.width}px"
          data-choice
          data-choose="{seat}.{slot}"
          aria-label="{t(`cuadrado-tap.${taps.choice}`)}: {label}"
          aria-pressed={picked}
          onclick={() => taps.choose(seat, slot)}
        >
          <span class={["primary", { unseen: shown.some((one) => one.seat === seat && one.slot === slot) }]}>
            <Icon name={picked ? "check" : ICONS[taps.choice]} size={18} />
            {#if spot.width > 52}{t(`cuadrado-tap.${taps.choice}`)}{/if}
          </span>
        </button>
      </Place>
    {/if}
  {/each}
{/each}
{#if taps.needsSnapButton || taps.isSnapping}
  <button
    type="button"
    class="snap button"
    data-choice={taps.isChoosing || undefined}
    style:left="{mat.x + mat.width}px"
    style:top="{mat.y}px"
    aria-pressed={taps.isSnapping}
    onclick={() => taps.toggleSnapping()}
  >
    <Icon name="bolt" size={15} />{t("cuadrado-tap.snap")}
  </button>
{/if}

<style>
.snap {
  position: absolute;
  z-index: 86;
  gap: 3px;
  min-height: 34px;
  padding: 0 8px 0 4px;
  background: var(--bar);
  font-size: 12px;
  font-weight: 500;
  transform: translate(-100%, -8px);
  white-space: nowrap;
}
.snap[aria-pressed="true"] {
  color: var(--ink);
  background: #7fe3ff;
}
.choose {
  display: grid;
  place-items: center;
  border-radius: 5px;
  box-shadow: 0 0 0 2px var(--gold);
}
span:not(.unseen) {
  display: grid;
  justify-items: center;
  width: calc(100% - 4px);
  padding: 4px 0;
  border-radius: 6px;
  font-size: min(0.18 * var(--width), 13px);
  font-weight: 700;
  line-height: 1.1;
}
[aria-pressed="true"] span.primary {
  color: white;
  background: var(--green);
}
</style>
