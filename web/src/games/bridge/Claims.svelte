<!-- Making a claim, and answering one. -->
<script lang="ts">
import { t } from "../../lib/texts";
import Notice from "../../table/Notice.svelte";
import { about } from "../../table/names";
import type { Session } from "../../table/session.svelte";
import Dialog from "../../ui/Dialog.svelte";
import type { Bridge } from "./types";
import { resultLabel } from "./words";

/** With a `notice`, the answers go among the notices, beside that text. */
const { session, notice }: { session: Session<Bridge>; notice?: string } = $props();
const offer = (verb: string) => session.offers.find((one) => one.verb === verb);
const claiming = $derived(offer("claim"));
const answering = $derived(offer("accept"));
const { claim } = $derived(session.play.view);
let open = $state(false);

let picked: string | undefined = $state();
const total = $derived(
  picked && claiming?.choices.includes(picked)
    ? picked
    : claiming?.choices[claiming.choices.length - 1],
);
const outcome = $derived.by(() => {
  const { contract, seat } = session.play.view;
  const tricks = seat === contract?.declarer ? Number(total) : 13 - Number(total);
  return resultLabel({ contract, tricks });
});

function make() {
  if (claiming) session.move(`claim ${total}`, claiming.token);
  [open, picked] = [false, undefined];
}
</script>

{#if answering && claim}
  {#snippet answers()}
    <div class="answers" role="group" aria-label={t("bridge-claimed", { ...about(session.table, claim.seat), tricks: claim.tricks })}>
      {#each ["accept", "reject"] as verb}
        <button
          type="button"
          class={["button small", verb === "accept" ? "primary" : { dark: !notice }]}
          onclick={() => session.move(verb, answering.token)}
        >
          {t(`bridge-claim.${verb}`)}
        </button>
      {/each}
    </div>
  {/snippet}
  {#if notice}<Notice text={notice} children={answers} />{:else}{@render answers()}{/if}
{:else if claiming && !session.play.settled}
  <button type="button" class="claim button small dark" onclick={() => (open = true)}>{t("bridge-claim")}</button>
{/if}
{#if open && claiming}
  <Dialog title={t("bridge-claim")} onclose={() => (open = false)}>
    <p>{t("bridge-claim.how", { won: claiming.choices[0] })}</p>
    <div class="totals">
      {#each claiming.choices as choice}
        <button type="button" class="button" data-claim={choice} aria-pressed={choice === total} onclick={() => (picked = choice)}>
          {choice}
        </button>
      {/each}
    </div>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={make}>
        {t(total === claiming.choices[0] ? "bridge-claim.concede" : "bridge-claim.make", { total: total ?? 0, outcome })}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
.answers,
.totals {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
@media (max-width: 419px) {
  .claim {
    padding-inline: 7px;
    font-size: 0.8rem;
  }
}
.totals .button {
  min-width: 54px;
}
[aria-pressed="true"] {
  color: white;
  background: var(--green);
}
</style>
