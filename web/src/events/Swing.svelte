<!-- What a board was worth to the reader: IMPs for their team, or their pair's percentage. -->
<script lang="ts">
import { figure, t } from "../lib/texts";
import type { EventInfo, Traveller } from "../wire/events";
import { decimal, ownPair, teamName } from "./words";

const { event, sheet }: { event: EventInfo; sheet: Traveller } = $props();
const own = $derived(ownPair(event));
const team = $derived(event.pairs[own]?.team ?? null);
const line = $derived(sheet.lines.find(({ pairs }) => pairs.includes(own)));
const compared = $derived(sheet.lines.filter(({ score }) => score).length > 1);
</script>

<strong data-role="swing">
  {#if sheet.imps !== null}
    {#if team === null && sheet.imps}{teamName(Number(sheet.imps < 0))}{/if}
    {figure(team === null ? Math.abs(sheet.imps) : sheet.imps * (1 - 2 * team), true)}
    {t("event-standings.imps")}
  {:else if line?.score?.percent && (compared || line.score.awarded)}
    {decimal(line.score.percent[line.pairs.indexOf(own)], 0)}%
  {/if}
</strong>
