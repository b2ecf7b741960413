<!-- One board's results, table by table. -->
<script lang="ts">
import type { Snippet } from "svelte";
import { northSouthScore, resultLabel, sideLabel } from "../games/bridge/words";
import { t } from "../lib/texts";
import type { EventInfo, Line, Score, Traveller } from "../wire/events";
import { lineNames, ownPair, percentLabel } from "./words";

interface Props {
  event: EventInfo;
  sheet: Traveller;
  actions?: Snippet<[Line]>;
}

const { event, sheet, actions }: Props = $props();
const own = $derived(ownPair(event));

function outcome({ result, awarded }: Score): string {
  if (awarded) return t("event-travellers.awarded", { ns: awarded[0], ew: awarded[1] });
  return result ? resultLabel(result) : "";
}

function pending({ done }: Line): string {
  if (done) return t("event-travellers.hidden");
  return t(event.phase === "over" ? "event-travellers.not-played" : "event-travellers.playing");
}
</script>

<ul class="plain-list">
  {#each sheet.lines as line}
    {const score = $derived(line.score)}
    <li class={["row", { own: line.pairs.includes(own) }]} data-table={line.table + 1}>
      <div class="grow">
        <p class="row">
          <span class={["grow", { muted: !score }]}>{score ? outcome(score) : pending(line)}</span>
          {#if score && score.score_ns !== null}<strong>{northSouthScore(score.score_ns)}</strong>{/if}
        </p>
        {#each line.pairs as _, side}
          <p class="row muted">
            <span class="grow clip">{sideLabel(side)} <bdi>{lineNames(event, line, side)}</bdi></span>
            {#if score?.percent}<span>{percentLabel(score.percent, side)}</span>{/if}
          </p>
        {/each}
        {#if score?.ruled}<p class="muted"><em>{t("event-travellers.ruled")}</em></p>{/if}
      </div>
      {#if actions}<div class="actions">{@render actions(line)}</div>{/if}
    </li>
  {/each}
</ul>

<style>
strong {
  white-space: nowrap;
}
li {
  gap: 4px;
  padding: 6px 8px;
  border-top: 1px solid var(--line);
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
}
.own {
  background: #e2efe2;
}
.actions {
  display: flex;
  margin-right: -8px;
}
</style>
