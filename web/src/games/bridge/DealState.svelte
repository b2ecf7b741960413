<script lang="ts">
import { figure, t } from "../../lib/texts";
import { sideName, sidesFrom } from "../../table/names";
import Status from "../../table/Status.svelte";
import type { Session } from "../../table/session.svelte";
import LastTrick from "../../table/tricks/LastTrick.svelte";
import Dialog from "../../ui/Dialog.svelte";
import Icon from "../../ui/Icon.svelte";
import type { BridgeView } from "../../wire/bridge";
import Auction from "./Auction.svelte";
import type { Bridge } from "./types";
import { contractLabel, dealLabel, isRed, seatLabel, tricksLabel, vulnerableLabel } from "./words";

const { session, view }: { session: Session<Bridge>; view: BridgeView } = $props();
const sides = $derived(sidesFrom(session.table.your_seat));
const [ours, theirs] = $derived(sides.map((side) => view.part_scores[side]));
// With a contract or a part score to show, a phone has no room for the last chip.
const crowded = $derived(
  (session.table.event ? !!session.play.recall : !!view.contract) ||
    (!view.contract && ours + theirs > 0),
);
let reviewing = $state(false);
</script>

<Status>
  {#if view.contract}
    <button type="button" class="chip paper contract" title={t("bridge-auction")} aria-haspopup="dialog" onclick={() => (reviewing = true)}>
      <span class={{ red: isRed(view.contract.strain) }}>{contractLabel(view.contract)}</span>
      {seatLabel(view.contract.declarer)}
      <Icon name="next" size={12} turn={90} />
    </button>
    <span class="chip" data-role="tricks">{tricksLabel(view, sides)}</span>
  {:else}
    <span class="chip">{dealLabel(view)}</span>
    {#if ours || theirs}<span class="chip">{t("bridge-part-score", { ours, theirs })}</span>{/if}
  {/if}
  <span class={["chip", { vulnerable: view.vulnerable.includes(true), crowded }]}>{vulnerableLabel(view.vulnerable)}</span>
  {#if !session.table.event}
    <span class="chip score" data-role="score">
      {#each sides as side}
        <span class={{ exposed: view.vulnerable[side] }}>{sideName(session.table, side)}</span>
        <b>{figure(view.scores[side])}</b>
      {/each}
    </span>
  {/if}
  <LastTrick {session} />
</Status>
{#if reviewing && view.contract}
  <Dialog title={t("bridge-auction")} onclose={() => (reviewing = false)}><Auction {session} /></Dialog>
{/if}

<style>
.contract {
  min-height: min(28px, 100%);
  padding-block: 0;
  padding-right: 5px;
  background: var(--cream);
  font-size: 0.95rem;
  font-weight: 700;
}
.red {
  color: var(--red);
}
.vulnerable {
  background: var(--red);
}
.exposed {
  padding: 0 3px;
  border-radius: 4px;
  background: var(--red);
}
/* The score marks who is vulnerable, and so does the auction, a tap away. */
@media (max-width: 519px) {
  .crowded {
    display: none;
  }
  .chip {
    padding-inline: 6px;
  }
  .score {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 5px;
    padding-block: 1px;
    border-radius: 9px;
    font-size: 12px;
    line-height: 14px;
  }
  .score b {
    text-align: right;
  }
}
</style>
