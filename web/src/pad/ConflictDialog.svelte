<!-- Sets what is on the pad beside what was typed, and asks which is to count. -->
<script lang="ts">
import { gameModule } from "../games";
import { t } from "../lib/texts";
import type { Seating } from "../table/types";
import Dialog from "../ui/Dialog.svelte";
import type { Conflict, DealEdit } from "./edit.svelte";
import { aboutDeal } from "./pad";

const { edit, conflict, table }: { edit: DealEdit; conflict: Conflict; table: Seating } = $props();
const { code, deal, pad, of } = $derived(conflict);
const linesOf = (figures: unknown) => gameModule(pad.game).pad?.lines(figures, table) ?? [];
const rows = $derived.by(() => {
  const yours = linesOf(edit.figures);
  return linesOf(deal.figures)
    .map(({ label, value }, row) => ({ label, written: value, yours: yours[row].value }))
    .filter(({ written, yours }) => written || yours);
});
const compares = $derived(of !== "delete" && rows.some(({ written, yours }) => written !== yours));
const maybeAnother = $derived(code === "pad-deal-entered" || code === "pad-deal-repeated");
const overruling = $derived(of === "delete" ? "delete" : deal.deleted ? "restore" : "overwrite");
</script>

{#snippet answer(label: string, onclick: () => void, primary = false)}
  <button type="button" class={["button", { primary }]} {onclick}>{label}</button>
{/snippet}

<Dialog title={t("pad-conflict", aboutDeal(pad.game, deal.number))} onclose={() => (edit.conflict = undefined)}>
  <p role="alert">{t(`error-${code}`, { number: deal.number })}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the dialog scrolls, so a keyboard must reach it) -->
  <table class="ledger" tabindex="0">
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t(deal.deleted ? "pad-conflict.deleted" : "pad-conflict.written")}</th>
        {#if compares}<th scope="col">{t("pad-conflict.yours")}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as { label, written, yours }}
        <tr class={{ differs: compares && written !== yours }}>
          <th scope="row"><bdi>{label}</bdi></th>
          <td>{written || "–"}</td>
          {#if compares}<td>{yours || "–"}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet footer()}
    <div class="answers">
      {#if maybeAnother}
        {@render answer(t("pad-conflict.same"), () => edit.leave(), !compares)}
        {#if compares}{@render answer(t("pad-conflict.replace"), () => edit.overrule(conflict))}{/if}
        {#if !pad.winners.length}
          {@render answer(t("pad-conflict.another", aboutDeal(pad.game, pad.deals.length + 1)), () => edit.addAnother(conflict))}
        {/if}
      {:else}
        {@render answer(t("pad-conflict.leave"), () => edit.leave())}
        {@render answer(t(`pad-conflict.${overruling}`), () => edit.overrule(conflict))}
      {/if}
    </div>
  {/snippet}
</Dialog>

<style>
table {
  table-layout: fixed;
  font-size: 0.875rem;
}
thead th {
  white-space: nowrap;
}
tbody {
  overflow-wrap: anywhere;
}
tbody th {
  font-weight: 400;
}
.ledger :is(th, td) {
  padding-inline: 3px;
}
.differs {
  background: #f5eac8;
}
.differs td {
  font-weight: 700;
}
.answers {
  display: grid;
  gap: 6px;
}
@media (max-height: 450px) {
  .answers {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    font-size: 0.875rem;
  }
  .button {
    padding-inline: 8px;
  }
  .ledger :is(th, td) {
    padding-block: 1px;
  }
}
</style>
