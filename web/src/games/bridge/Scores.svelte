<script lang="ts">
import type { ScoresProps } from "../../table/game";
import Boards from "./Boards.svelte";
import DealtHands from "./DealtHands.svelte";
import RubberSheet from "./RubberSheet.svelte";
import type { Bridge } from "./types";
import { resultLabel } from "./words";

const { table, view }: ScoresProps<Bridge> = $props();
const { sheet, rules, phase, face_up } = $derived(view);
const between = $derived(phase === "score" || phase === "over");
</script>

<div class="stack">
  {#if between && sheet.results.length}
    <p class="result">{resultLabel(sheet.results[sheet.results.length - 1])}</p>
  {/if}
  {#if rules.scoring === "rubber"}<RubberSheet {sheet} {table} />{:else}<Boards {sheet} {table} first={rules.board} />{/if}
  {#if between && face_up[0]?.length}
    <DealtHands hands={face_up} />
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
</style>
