<script lang="ts">
import { SYMBOLS } from "../../lib/cards";
import { t } from "../../lib/texts";
import type { ScoresProps } from "../../table/game";
import type { BridgeView } from "../../wire/bridge";
import Boards from "./Boards.svelte";
import RubberSheet from "./RubberSheet.svelte";
import { resultLabel } from "./words";

const { table, view }: ScoresProps = $props();
const { sheet, rules, phase, face_up } = $derived(view as BridgeView);
const between = $derived(phase === "score" || phase === "over");
const AREAS = ["1 / 2", "2 / 3", "3 / 2", "2 / 1"];

function ranks(hand: string[] | null, suit: string): string {
  const held = (hand ?? []).filter((card) => card[1] === suit);
  return held.map((card) => card[0].replace("T", "10")).join("\u2009") || "–";
}
</script>

<div class="stack">
  {#if between && sheet.results.length}
    <p class="result">{resultLabel(sheet.results[sheet.results.length - 1])}</p>
  {/if}
  {#if rules.scoring === "rubber"}<RubberSheet {sheet} {table} />{:else}<Boards {sheet} {table} first={rules.board} />{/if}
  {#if between && face_up[0]?.length}
    <details ontoggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{t("bridge-hands")}</summary>
      <div class="hands">
        {#each face_up as hand, holder}
          <div style:grid-area={AREAS[holder]}>
            <strong>{t(`bridge-seat-${holder}`)}</strong>
            {#each [..."SHDC"] as suit}
              <p><span class={{ red: "HD".includes(suit) }}>{SYMBOLS[suit]}</span> {ranks(hand, suit)}</p>
            {/each}
          </div>
        {/each}
      </div>
    </details>
  {/if}
</div>

<style>
.stack {
  gap: 6px;
}
.result {
  font-size: 1.15rem;
  font-weight: 700;
  text-align: center;
}
summary {
  padding: 6px 0;
  cursor: pointer;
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
