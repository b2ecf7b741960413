<script lang="ts">
import { t } from "../../lib/texts";
import { sidesFrom } from "../../table/names";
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
const crowded = $derived(!!view.contract && session.table.settings.last_trick);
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
  <LastTrick {session} />
</Status>
{#if reviewing && view.contract}
  <Dialog title={t("bridge-auction")} onclose={() => (reviewing = false)}><Auction {session} /></Dialog>
{/if}

<style>
.contract {
  min-height: 28px;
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
/* Four chips do not fit. The auction, a tap away, also shows who is vulnerable. */
@media (max-width: 759px) {
  .crowded {
    display: none;
  }
}
</style>
