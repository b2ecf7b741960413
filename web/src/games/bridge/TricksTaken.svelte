<!-- In a rubber a side's tricks make a pile. Otherwise each seat's cards lie in a row, upright if won. -->
<script lang="ts">
import { t } from "../../lib/texts";
import type { BridgeView } from "../../wire/bridge";

const { view, seat }: { view: BridgeView; seat: number } = $props();
const outcomes = $derived(view.trick_winners.map((winner) => winner % 2 === seat % 2));
const won = $derived(outcomes.filter(Boolean).length);
</script>

<span class="tricks" role="img" aria-label={t("tricks-won", { count: won })}>
  {#each view.rules.scoring === "rubber" ? outcomes.filter(Boolean) : outcomes as upright}
    <i class={{ upright, piled: view.rules.scoring === "rubber" }}></i>
  {/each}
</span>

<style>
.tricks {
  display: flex;
  align-items: center;
  padding-right: 7px;
}
i {
  width: 11px;
  height: 7px;
  margin-right: -8px;
  border: 1px solid var(--paper);
  border-radius: 1px;
  background: #8a1c2b;
}
.upright {
  width: 8px;
  height: 12px;
  margin-right: -5px;
}
.piled {
  margin-right: -6px;
}
</style>
