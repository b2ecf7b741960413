<!-- The four hands as they were dealt, folded away until asked for. -->
<script lang="ts">
import { SYMBOLS } from "../../lib/cards";
import { t } from "../../lib/texts";
import { isRed, seatLabel } from "./words";

const { hands }: { hands: (string[] | null)[] } = $props();
const AREAS = ["1 / 2", "2 / 3", "3 / 2", "2 / 1"];

function ranks(hand: string[] | null, suit: string): string {
  const held = (hand ?? []).filter((card) => card[1] === suit);
  return held.map((card) => card[0].replace("T", "10")).join("\u2009") || "–";
}
</script>

<details ontoggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}>
  <summary>{t("bridge-hands")}</summary>
  <div class="hands">
    {#each hands as hand, holder}
      <div style:grid-area={AREAS[holder]}>
        <strong>{seatLabel(holder)}</strong>
        {#each [..."SHDC"] as suit}
          <p><span class={{ red: isRed(suit) }}>{SYMBOLS[suit]}</span> {ranks(hand, suit)}</p>
        {/each}
      </div>
    {/each}
  </div>
</details>

<style>
summary {
  padding: 9px 0;
}
.hands {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  font-size: 14px;
  line-height: 1.2;
}
.red {
  color: var(--red);
}
</style>
