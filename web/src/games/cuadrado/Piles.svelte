<!-- Where the stock and the discards lie. A tap on the stock draws. -->
<script lang="ts">
import { t } from "../../lib/texts";
import Place from "./Place.svelte";
import type { Scene } from "./scene";
import type { Taps } from "./taps.svelte";

const { scene, taps }: { scene: Scene; taps: Taps } = $props();
const { layout, view } = $derived(scene);
</script>

{#each [layout.stock, layout.discards] as spot}
  <Place {spot}><div class="pile"></div></Place>
{/each}
<Place spot={layout.stock} z={25}>
  <button
    type="button"
    class="stock"
    aria-label={t("cuadrado-stock", { count: view.stock })}
    disabled={!taps.offer("draw")}
    onclick={() => taps.make("draw")}
  >
    <span>{view.stock}</span>
  </button>
</Place>

<style>
.pile {
  border: 1.5px solid rgb(240 203 115 / 0.4);
  border-radius: 6px;
}
.stock {
  border-radius: 6px;
}
.stock:enabled {
  box-shadow:
    0 0 0 3px var(--gold),
    0 0 16px 3px rgb(240 203 115 / 0.55);
}
.stock span {
  padding: 1px 7px;
  border-radius: 10px;
  background: var(--bar);
  font-weight: 700;
}
</style>
