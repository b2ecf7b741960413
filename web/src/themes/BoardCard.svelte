<!-- One board of a set: its cards, its note, and what can be done with it. -->
<script lang="ts">
import HandDiagram from "../games/bridge/HandDiagram.svelte";
import { callName, contractLabel, seatLabel, vulnerableLabel } from "../games/bridge/words";
import { Attempts } from "../lib/attempts.svelte";
import { go } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import Segments from "../ui/Segments.svelte";
import { faultsOf, SEATS, sidesOf } from "./boards";
import type { Draft, Entry } from "./draft.svelte";
import Points from "./Points.svelte";
import { openBoard } from "./playing";

const { draft, entry, onedit }: { draft: Draft; entry: Entry; onedit: () => void } = $props();
const attempts = new Attempts();
const board = $derived(draft.boards[draft.entries.indexOf(entry)] ?? entry.board);
const { number, dealer, calls, contract } = $derived(board);
const faults = $derived(faultsOf(board));
let seat: number | undefined = $state();

async function play() {
  const [fixed] = contract ? await draft.auctions([board]) : [calls];
  go(`t/${await openBoard(board, fixed, draft.state.options, seat ?? 2)}`);
}
</script>

{#snippet mover(by: 1 | -1, label: string, stuck: boolean)}
  <button type="button" class="icon-button" aria-label={label} title={label} aria-disabled={stuck} onclick={() => draft.move(entry, by)}>
    <Icon name="arrow" turn={by > 0 ? 180 : 0} />
  </button>
{/snippet}

<div class="row head">
  <h2 class="grow">{t("bridge-board", { number })}</h2>
  {@render mover(-1, t("editor.earlier", { number }), number === 1)}
  {@render mover(1, t("editor.later", { number }), number === draft.boards.length)}
  <IconButton icon="close" label={t("editor.remove", { number })} onclick={() => draft.remove(entry)} />
</div>
<HandDiagram hands={board.hands} vulnerable={sidesOf(board.vulnerable)} compact>
  <p class="conditions">{t("files.dealer", { seat: dealer })}<br />{vulnerableLabel(sidesOf(board.vulnerable))}</p>
  {#if entry.recipe?.theme}<p class="theme">{t(`theme-${entry.recipe.theme}`)}</p>{/if}
  <div class="points"><Points hands={board.hands} /></div>
</HandDiagram>
{#if contract}
  <p>{t("editor.contract", { contract: contractLabel(contract), seat: contract.declarer })}</p>
{:else if calls.length}
  <p>{t("editor.calls", { calls: calls.map(callName).join(" – ") })}</p>
{/if}
{#if faults.length}<p class="note problem" role="status">{faults.join(" ")}</p>{/if}
<textarea
  class="field"
  rows="2"
  placeholder={t("editor.note")}
  aria-label={t("editor.note-of", { number })}
  bind:value={() => entry.board.note, (note) => draft.change(entry, { note })}
></textarea>
<div class="row wrap">
  <button type="button" class="button small" onclick={onedit}><Icon name="pencil" size={16} />{t("editor.edit")}</button>
  <button type="button" class="button small" disabled={attempts.busy} onclick={() => attempts.run(() => draft.redeal(entry))}>{t("editor.redeal")}</button>
  <button type="button" class="button small" disabled={faults.length > 0} onclick={() => (seat = contract?.declarer ?? 2)}>{t("play-now")}</button>
  {#if entry.replaced?.length}
    <button type="button" class="button small" onclick={() => draft.undoRedeal(entry)}><Icon name="undo" size={16} />{t("editor.old-cards")}</button>
  {/if}
</div>
{#if seat !== undefined}
  <Dialog title={t("files.play")} onclose={() => (seat = undefined)}>
    <Segments label={t("files.seat")} values={SEATS} chosen={seat} name={seatLabel} onchange={(one) => (seat = one)} />
    {#snippet footer()}<button type="button" class="button primary" onclick={() => attempts.run(play)}>{t("play-now")}</button>{/snippet}
  </Dialog>
{/if}

<style>
.head {
  gap: 0;
  margin: 0 -8px -6px 0;
}
h2 {
  font-size: 1.15rem;
}
[aria-disabled="true"] {
  opacity: 0.3;
}
.conditions {
  grid-area: top-left;
  align-self: start;
}
.theme {
  grid-area: top-right;
  align-self: start;
  color: var(--muted);
  text-align: right;
}
.points {
  grid-area: middle;
  color: var(--muted);
}
textarea {
  max-height: 50vh;
  padding-block: 8px;
  font: inherit;
  resize: vertical;
  field-sizing: content;
}
</style>
