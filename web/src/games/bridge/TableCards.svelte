<!-- Opens either side's convention card at a table. -->
<script lang="ts">
import type { Options } from "../../lib/options";
import { t } from "../../lib/texts";
import { cardOf, SIDES, systemLabel } from "./conventions";
import ReadCard from "./ReadCard.svelte";
import { sideLabel } from "./words";

const { values }: { values: Options } = $props();
</script>

<section class="stack">
  <h3>{t("bridge-cards")}</h3>
  <div class="row wrap">
    {#each SIDES as side, number}
      {const card = $derived(cardOf(values, side))}
      <ReadCard {card} title={t(`bridge-group-${side}.short`)}>{sideLabel(number)}: {systemLabel(card.system)}</ReadCard>
    {/each}
  </div>
</section>

<style>
section {
  gap: 6px;
}
</style>
