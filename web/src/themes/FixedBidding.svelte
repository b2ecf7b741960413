<!-- How much of a board's bidding is settled beforehand: none, some or all calls, or the contract. -->
<script lang="ts">
import { untrack } from "svelte";
import AuctionGrid from "../games/bridge/AuctionGrid.svelte";
import BiddingBox from "../games/bridge/BiddingBox.svelte";
import ContractFields from "../games/bridge/ContractFields.svelte";
import { api } from "../lib/api";
import { Attempts } from "../lib/attempts.svelte";
import { explain } from "../lib/explain";
import { t } from "../lib/texts";
import { say } from "../lib/toast.svelte";
import Segments from "../ui/Segments.svelte";
import type { PreparedBoard } from "../wire/prepared";
import { sidesOf } from "./boards";
import type { Draft, Entry } from "./draft.svelte";

const { draft, entry }: { draft: Draft; entry: Entry } = $props();
const KINDS = ["open", "auction", "contract"] as const;
const attempts = new Attempts();
const { calls, contract, dealer, vulnerable } = $derived(entry.board);
const change = (changes: Partial<PreparedBoard>) => draft.change(entry, changes);

let kind: (typeof KINDS)[number] = $state(
  untrack(() => (contract ? "contract" : calls.length ? "auction" : "open")),
);
// What each kind last had, so that looking at another loses nothing.
const kept = {
  calls: [] as string[],
  contract: { level: 3, strain: "NT", doubled: 0, declarer: 2 },
};
let legal: string[] = $state([]);
let isOver = $state(false);
let picked: string | undefined = $state();

function choose(wanted: typeof kind) {
  if (kind === "auction") kept.calls = calls;
  kept.contract = contract ?? kept.contract;
  kind = wanted;
  change({
    calls: kind === "auction" ? kept.calls : [],
    contract: kind === "contract" ? kept.contract : null,
  });
}

async function letBotsBid() {
  const [bid] = await draft.auctions([draft.boards[draft.entries.indexOf(entry)]]);
  if (kind === "auction") change({ calls: bid });
}

$effect(() => {
  const asked = calls;
  [legal, picked] = [[], undefined];
  if (kind !== "auction") return;
  api<string[]>("themes/calls", { calls: asked }).then(
    (found) => {
      if (asked === calls) [legal, isOver] = [found, !found.length];
    },
    (error) => say(explain(error)),
  );
});
</script>

<Segments label={t("fixed-bidding")} values={KINDS} chosen={kind} name={(one) => t(`fixed-bidding.${one}`)} onchange={choose} />
<p class="muted">{t(`fixed-bidding.${kind}-help`)}</p>
{#if contract}
  <ContractFields {contract} onchange={(changes) => change({ contract: { ...contract, ...changes } })} />
{:else if kind === "auction"}
  <div><AuctionGrid {calls} {dealer} vulnerable={sidesOf(vulnerable)} unfinished={legal.length > 0} /></div>
  {#if !isOver}
    {#key calls}
      <BiddingBox {legal} {picked} onpick={(call) => (picked = call)} onconfirm={() => picked && change({ calls: [...calls, picked] })} />
    {/key}
  {/if}
  <div class="row wrap">
    <button type="button" class="button small" disabled={!calls.length} onclick={() => change({ calls: calls.slice(0, -1) })}>{t("fixed-bidding.back")}</button>
    <button type="button" class="button small" disabled={!legal.length || attempts.busy} onclick={() => attempts.run(letBotsBid)}>{t("fixed-bidding.bots")}</button>
  </div>
{/if}
