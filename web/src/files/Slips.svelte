<script lang="ts">
import { t } from "../lib/texts";
import Card from "../ui/Card.svelte";
import type { Slip } from "../wire/files";
import { cardList, slipText } from "./words";

const { slips, onchoose }: { slips?: Slip[]; onchoose: (step: number) => void } = $props();
</script>

<section>
  <h2>{t("files-slips")}</h2>
  {#each slips ?? [] as slip}
    <button type="button" class="row" data-slip={slip.card} onclick={() => onchoose(slip.place)}>
      <Card card={slip.card} width={30} />
      <span class="grow">
        {slipText(slip)}
        <span class="muted">{t("files-slips.better", { trick: Math.floor(slip.place / 4) + 1, cards: cardList(slip.better) })}</span>
      </span>
    </button>
  {:else}
    <p class="muted">{t(slips ? "files-slips.none" : "files.thinking")}</p>
  {/each}
</section>

<style>
button {
  gap: 12px;
  width: 100%;
  padding: 6px 0;
  line-height: 1.25;
  text-align: left;
}
button + button {
  border-top: 1px solid var(--line);
}
span .muted {
  display: block;
}
</style>
