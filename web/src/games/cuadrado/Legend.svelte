<script lang="ts">
import { cardLabel } from "../../lib/cards";
import { figure, t } from "../../lib/texts";
import Docked from "../../table/Docked.svelte";
import { dock } from "../../table/dock.svelte";
import Status from "../../table/Status.svelte";
import Icon, { type IconName } from "../../ui/Icon.svelte";

const ENTRIES: { face: string; points: number; red?: boolean; powers?: IconName[] }[] = [
  { face: cardLabel("KH"), points: -5, red: true },
  { face: cardLabel("JK"), points: -1 },
  { face: "A", points: 1 },
  { face: "9", points: 9, powers: ["eye"] },
  { face: "J", points: 10, powers: ["swap"] },
  { face: "Q", points: 11, powers: ["swap", "eye"] },
  { face: cardLabel("KS"), points: 12 },
];

let width = $state(0);
</script>

{#snippet legend()}
  <span class="ruler" bind:clientWidth={width}></span>
  <ul class="plain-list row" style:--width="{width}px" aria-label={t("cuadrado-legend")}>
    {#each ENTRIES as { face, points, red, powers = [] }}
      <li>
        <b class={{ red }}>{face}</b>{#if face !== "9"}{figure(points)}{/if}
        {#each powers as name}<Icon {name} size={16} />{/each}
      </li>
    {/each}
  </ul>
{/snippet}

{#if dock.spare}
  <Docked idle><div>{@render legend()}</div></Docked>
{:else}
  <Status>{@render legend()}</Status>
{/if}

<style>
div {
  position: relative;
}
/* Not a container query: with one on the page, WebKit can miss the turning of a phone. */
.ruler {
  position: absolute;
  inset: 0 0 auto;
}
/* Sized by the room that it has, between the title and the buttons. */
ul {
  justify-content: center;
  gap: clamp(0.4em, 0.04 * var(--width) - 8px, 18px);
  font-size: min(0.035 * var(--width), 16px);
}
li {
  display: flex;
  align-items: center;
  gap: 0.15em;
}
li :global(svg) {
  width: 1em;
}
b {
  padding: 0 0.22em;
  border-radius: 3px;
  color: var(--ink);
  background: var(--paper);
}
.red {
  color: var(--red);
}
</style>
