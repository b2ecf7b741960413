<!-- What a board was worth to the reader: IMPs for their team, or their pair's percentage. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { figure, t } from "../lib/texts";
import type { EventInfo, Traveller } from "../wire/events";
import { ownPair, ownTeam, percentLabel, teamName } from "./words";

interface Props {
  event: EventInfo;
  sheet: Traveller;
  /** Shown while there is nothing to compare. */
  children?: Snippet;
}

const { event, sheet, children }: Props = $props();
const own = $derived(ownPair(event));
const team = $derived(ownTeam(event));
const line = $derived(sheet.lines.find(({ pairs }) => pairs.includes(own)));
const compared = $derived(sheet.lines.filter(({ score }) => score).length > 1);
</script>

<strong data-role="swing">
  {#if sheet.swings}
    {const swings = $derived(sheet.swings)}
    {const gainer = $derived(Number(swings[1] > swings[0]))}
    {#if team === null && swings[0] !== swings[1]}{teamName(gainer)}{/if}
    {figure(swings[team ?? gainer], true)}
    {t("event-standings.imps")}
  {:else if line?.score?.percent && (compared || line.score.awarded)}
    {percentLabel(line.score.percent, line.pairs.indexOf(own))}
  {:else}
    {@render children?.()}
  {/if}
</strong>
