<!-- The gold buttons on cards that can be chosen, and the snap that stays open above them. -->
<script lang="ts">
import { t } from "../../lib/texts";
import { CARD_RATIO } from "../../table/geometry";
import { about } from "../../table/names";
import Icon from "../../ui/Icon.svelte";
import type { TableInfo } from "../../wire/replies";
import { type Scene, spotOf } from "./scene";
import type { Taps } from "./taps.svelte";

const { table, scene, taps }: { table: TableInfo; scene: Scene; taps: Taps } = $props();
const ICONS = { keep: "swap", swap: "swap", peek: "eye", give: "arrow" } as const;
const withSnap = $derived(taps.canSnap && !!taps.offer("snap"));
</script>

{#each scene.view.squares as square, seat}
  {#each square as { filled }, slot}
    {#if filled && taps.choice && taps.isChoosable(seat)}
      {const spot = $derived(spotOf(scene, seat, slot))}
      {const label = $derived(t("cuadrado-slot", { ...about(table, seat), number: slot + 1 }))}
      {const picked = $derived(seat === scene.view.seat && slot === taps.ownSlot)}
      <div
        class="pinned"
        style:left="{spot.x}px"
        style:top="{spot.y}px"
        style:width="{spot.width}px"
        style:height="{spot.width * CARD_RATIO}px"
      >
        {#if withSnap}
          <button
            type="button"
            class="snap"
            data-snap="{seat}.{slot}"
            aria-label="{t('cuadrado-tap.snap')}: {label}"
            onclick={(event) => taps.snap(seat, slot, event.timeStamp)}
          >
            <Icon name="bolt" size={15} />
          </button>
        {/if}
        <button
          type="button"
          class="choose"
          data-choose="{seat}.{slot}"
          aria-label="{t(`cuadrado-tap.${taps.choice}`)}: {label}"
          aria-pressed={picked}
          onclick={() => taps.choose(seat, slot)}
        >
          <span class="primary">
            <Icon name={picked ? "check" : ICONS[taps.choice]} size={18} />
            {#if spot.width > 52}{t(`cuadrado-tap.${taps.choice}`)}{/if}
          </span>
        </button>
      </div>
    {/if}
  {/each}
{/each}

<style>
div {
  z-index: 85;
  display: flex;
  flex-direction: column;
  border-radius: 5px;
  box-shadow: 0 0 0 2px var(--gold);
}
button {
  display: grid;
  place-items: center;
}
.snap {
  height: 25px;
  border-radius: 5px 5px 0 0;
  background: rgb(7 32 23 / 0.9);
}
.choose {
  flex: 1;
}
span {
  display: grid;
  justify-items: center;
  width: calc(100% - 4px);
  padding: 4px 0;
  border-radius: 6px;
  font-size: 11px;
  font-weight: 700;
  line-height: 1.1;
}
[aria-pressed="true"] span {
  color: white;
  background: var(--green);
}
</style>
