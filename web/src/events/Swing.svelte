<!-- What a board was worth to the reader: IMPs for their team, or their pair's percentage. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../lib/texts";
import type { EventInfo, Traveller } from "../wire/events";
import { decimal, impsFor, ownPair, ownTeam, teamName } from "./words";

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
  {#if sheet.imps !== null}
    {const gainer = $derived(Number(sheet.imps < 0))}
    {#if team === null && sheet.imps}{teamName(gainer)}{/if}
    {impsFor(team ?? gainer, sheet.imps)}
    {t("event-standings.imps")}
  {:else if line?.score?.percent && (compared || line.score.awarded)}
    {decimal(line.score.percent[line.pairs.indexOf(own)], 0)}%
  {:else}
    {@render children?.()}
  {/if}
</strong>
