<!-- A level, then a strain. A call is only made once it is confirmed. -->
<script lang="ts">
import { t } from "../../lib/texts";
import Call from "./Call.svelte";
import { callName, STRAINS, strainLabel } from "./words";

interface Props {
  legal: string[];
  picked: string | undefined;
  onpick: (call: string | undefined) => void;
  onconfirm: () => void;
}

const { legal, picked, onpick, onconfirm }: Props = $props();
let wanted = $state(0);
const lowest = $derived(Number(legal.find((call) => /^\d/.test(call))?.[0] ?? 8));
const level = $derived(Math.max(wanted, lowest));

function setLevel(to: number) {
  wanted = to;
  const same = `${to}${picked?.slice(1)}`;
  onpick(legal.includes(same) ? same : undefined);
}
</script>

{#snippet key(call: string)}
  <button
    type="button"
    data-call={call}
    disabled={!legal.includes(call)}
    aria-pressed={call === picked}
    onclick={() => onpick(call)}
  >
    {#if level > 7 && /^\d/.test(call)}{strainLabel(call.slice(1))}{:else}<Call {call} />{/if}
  </button>
{/snippet}

<div class="box">
  <div class="levels">
    {#each [1, 2, 3, 4, 5, 6, 7] as one}
      <button
        type="button"
        data-level={one}
        disabled={one < lowest}
        aria-pressed={legal.length > 0 && one === level}
        onclick={() => setLevel(one)}
      >
        {one}
      </button>
    {/each}
  </div>
  <div>
    {#each STRAINS as strain}{@render key(`${level}${strain}`)}{/each}
  </div>
  <div>
    {@render key("P")}
    {@render key(legal.includes("XX") ? "XX" : "X")}
    <button type="button" class="confirm primary" disabled={!picked} onclick={onconfirm}>
      {picked ? t("bridge-confirm", { call: callName(picked) }) : t(legal.length ? "bridge-choose" : "bridge-wait")}
    </button>
  </div>
</div>

<style>
.box {
  display: grid;
  gap: 4px;
}
.box > div {
  display: flex;
  gap: 4px;
}
button {
  flex: 1;
  min-width: 0;
  height: clamp(36px, 10.3vh, 42px);
  border: 1.5px solid var(--line);
  border-radius: 9px;
  font-weight: 700;
}
button:not(.primary) {
  background: var(--paper);
}
button:disabled {
  opacity: 0.35;
}
button[aria-pressed="true"] {
  border-color: #8a6500;
  background: #f7dc94;
}
.levels [aria-pressed="true"] {
  border-color: var(--green);
  color: white;
  background: var(--green);
}
.confirm {
  flex: 1.9;
}
</style>
