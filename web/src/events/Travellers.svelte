<script lang="ts">
import { resultLabel } from "../games/bridge/words";
import { follow } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import type { Line, Traveller as Sheet } from "../wire/events";
import RulingDialog from "./RulingDialog.svelte";
import Swing from "./Swing.svelte";
import Traveller from "./Traveller.svelte";
import type { Watch } from "./watch.svelte";
import { ownPair, tableId } from "./words";

const { watch }: { watch: Watch } = $props();
const event = $derived(watch.event);
const own = $derived(ownPair(event));
let ruling: { board: number; line: Line } | undefined = $state.raw();

function gist({ lines }: Sheet): string {
  const result = lines.find(({ pairs }) => pairs.includes(own))?.score?.result;
  return result
    ? resultLabel(result)
    : `${lines.filter(({ done }) => done).length}/${lines.length}`;
}

/** A table of bots has no seats to watch from. */
function hasPeople({ pairs }: Line): boolean {
  return pairs.some((pair) => event.pairs[pair].slots.some((slot) => !event.slots[slot].bot));
}
</script>

<section class="panel paper">
  <h2>{t("event-travellers")}</h2>
  {#each event.travellers as sheet (sheet.board)}
    <details data-board={sheet.board}>
      <summary class="row">
        <Icon name="next" size={16} />
        <span>{t("event-board", { number: sheet.board })}</span>
        <span class="grow muted clip">{gist(sheet)}</span>
        <Swing {event} {sheet} />
      </summary>
      <Traveller {event} {sheet}>
        {#snippet actions(line)}
          {#if sheet.cards_open && !line.done && event.phase === "playing" && hasPeople(line)}
            <a class="icon-button" href="t/{tableId(event, line.table, sheet.board)}" aria-label={t("event-travellers.watch")} title={t("event-travellers.watch")} onclick={follow}>
              <Icon name="eye" />
            </a>
          {/if}
          {#if event.you_direct}
            <IconButton icon="pencil" label={t("event-ruling")} onclick={() => (ruling = { board: sheet.board, line })} />
          {/if}
        {/snippet}
      </Traveller>
    </details>
  {/each}
</section>
{#if ruling}<RulingDialog {watch} {...ruling} onclose={() => (ruling = undefined)} />{/if}

<style>
h2 {
  margin-bottom: 8px;
}
details {
  border-top: 1px solid var(--line);
}
summary {
  min-height: 44px;
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
[open] > summary :global(svg) {
  rotate: 90deg;
}
</style>
