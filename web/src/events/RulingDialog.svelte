<!-- The director corrects a score, or awards percentages in its place. -->
<script lang="ts">
import { untrack } from "svelte";
import ResultFields, { blankResult } from "../games/bridge/ResultFields.svelte";
import { sideLabel } from "../games/bridge/words";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { Action } from "../wire/event-requests";
import type { Line } from "../wire/events";
import type { EventClient } from "./client.svelte";
import { lineNames } from "./words";

interface Props {
  client: EventClient;
  board: number;
  line: Line;
  onclose: () => void;
}

const { client, board, line, onclose }: Props = $props();
const PERCENTAGES = [60, 50, 40] as const;
type Percent = (typeof PERCENTAGES)[number];

const { score, table, done } = untrack(() => line);
let how: "correct" | "award" = $state(score?.result ? "correct" : "award");
let result = $state(structuredClone(score?.result ?? blankResult()));
let percent = $state([...(score?.awarded ?? [50, 50])] as [Percent, Percent]);

async function rule(action: Action) {
  if (await client.act(action)) onclose();
}

function save() {
  const { contract, tricks } = result;
  rule(
    how === "award"
      ? { type: how, table, board, percent }
      : { type: how, table, board, contract, tricks },
  );
}
</script>

<Dialog title="{t('bridge-board', { number: board })} · {t('event-table', { number: table + 1 })}" {onclose} onsubmit={save}>
  <Segments label={t("event-ruling")} values={["correct", "award"] as const} chosen={how} name={(name) => t(`event-ruling.${name}`)} onchange={(name) => (how = name)} />
  {#if how === "correct"}
    <ResultFields bind:result />
  {:else}
    {#each [0, 1] as side}
      <Segments label="{sideLabel(side)}: {lineNames(client.event, line, side)}" values={PERCENTAGES} chosen={percent[side]} name={(value) => `${value}%`} onchange={(value) => (percent[side] = value)} />
    {/each}
    <p class="muted">{t(client.event.format === "teams" ? "event-ruling.at-teams" : "event-ruling.at-pairs")}</p>
  {/if}
  {#snippet footer()}
    {#if !done && client.event.phase === "playing"}<p class="note">{t("event-ruling.ends-play")}</p>{/if}
    {#if score?.ruled && score.played}
      <button type="button" class="button" onclick={() => rule({ type: "award", table, board, percent: null })}>{t("event-ruling.withdraw")}</button>
    {/if}
    <button class="button primary">{t("save")}</button>
  {/snippet}
</Dialog>
