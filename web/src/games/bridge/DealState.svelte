<script lang="ts">
import { t } from "../../lib/texts";
import { sidesFrom } from "../../table/names";
import Status from "../../table/Status.svelte";
import type { Session } from "../../table/session.svelte";
import LastTrick from "../../table/tricks/LastTrick.svelte";
import Dialog from "../../ui/Dialog.svelte";
import type { BridgeView } from "../../wire/bridge";
import Auction from "./Auction.svelte";
import { contractLabel } from "./words";

const { session, view }: { session: Session; view: BridgeView } = $props();
const table = $derived(session.table);
const sides = $derived(sidesFrom(table.your_seat));
const vulnerable = $derived(sides.filter((side) => view.vulnerable[side]));
const won = (side: number) => view.trick_winners.filter((winner) => winner % 2 === side).length;
const partScore = (side: number) =>
  view.sheet.entries
    .filter(
      (one) => one.side === side && one.reason === "tricks" && one.game === view.sheet.games.length,
    )
    .reduce((sum, { points }) => sum + points, 0);
let reviewing = $state(false);
</script>

<Status>
  {#if view.contract}
    <button type="button" class="chip paper contract" title={t("bridge-auction")} onclick={() => (reviewing = true)}>
      <span class={{ red: "HD".includes(view.contract.strain) }}>{contractLabel(view.contract)}</span>
      {t(`bridge-seat-${view.contract.declarer}`)}
    </button>
    <span class="chip" data-role="tricks">
      {t("bridge-tricks", { ours: won(sides[0]), theirs: won(sides[1]) })}
    </span>
  {:else}
    <span class="chip">{t("bridge.deal")} {view.rules.board + view.deal - 1}</span>
    {#if view.rules.scoring === "rubber" && sides.some(partScore)}
      <span class="chip">{t("bridge-part-score", { ours: partScore(sides[0]), theirs: partScore(sides[1]) })}</span>
    {/if}
  {/if}
  <span class={["chip", { vulnerable: vulnerable.length }]}>
    {t("bridge-vulnerable", { count: vulnerable.length, side: t(`bridge-side-${vulnerable[0] ?? 0}`) })}
  </span>
  <LastTrick {session} />
</Status>
{#if reviewing && view.contract}
  <Dialog title={t("bridge-auction")} onclose={() => (reviewing = false)}><Auction {session} /></Dialog>
{/if}

<style>
.contract {
  min-height: 28px;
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
</style>
