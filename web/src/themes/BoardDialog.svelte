<!-- Edits a board. Each change is made at once, so there is nothing to lose by leaving. -->
<script lang="ts">
import { untrack } from "svelte";
import { isRed, seatLabel, vulnerableLabel } from "../games/bridge/words";
import { SYMBOLS } from "../lib/cards";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import {
  completed,
  faultsOf,
  holdingText,
  pointsOf,
  readHolding,
  restFor,
  SEATS,
  SUITS,
  sidesOf,
  VULNERABLE,
} from "./boards";
import Choice from "./Choice.svelte";
import type { Draft, Entry } from "./draft.svelte";
import FixedBidding from "./FixedBidding.svelte";

const { draft, entry, onclose }: { draft: Draft; entry: Entry; onclose: () => void } = $props();
const board = $derived(entry.board);
const whole = $derived(completed(board.hands));
const textsOf = (hand: string[]) => SUITS.map((suit) => holdingText(hand, suit));
const typed = $state(untrack(() => board.hands.map(textsOf)));
const holdings = $derived(typed.map((hand) => SUITS.map((s, n) => readHolding(hand[n], s))));
const stray = $derived(holdings.flat().find((one) => one.stray)?.stray);
const faults = $derived([
  ...(stray ? [t("prepared-fault.stray", { text: stray.slice(0, 10) })] : []),
  ...faultsOf(board),
]);

function type(seat: number, texts: string[]) {
  typed[seat] = texts;
  draft.change(entry, { hands: holdings.map((hand) => hand.flatMap(({ cards }) => cards)) });
}
</script>

<Dialog title={t("bridge-board", { number: draft.entries.indexOf(entry) + 1 })} {onclose} firm>
  <p class="muted">{t("editor.typing")}</p>
  <div class="hands">
    {#each [0, 2, 3, 1] as seat}
      <fieldset data-seat={seat}>
        <legend>{seatLabel(seat)} <span class="muted">{t("editor.tally", { count: whole[seat].length, points: pointsOf(whole[seat]) })}</span></legend>
        {#each SUITS as suit, place}
          <label class="row">
            <span class={{ red: isRed(suit) }} aria-hidden="true">{SYMBOLS[suit]}</span>
            <input
              class="field grow"
              name={suit}
              maxlength="40"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
              aria-label={t(`suit-${suit}`)}
              aria-invalid={!!holdings[seat][place].stray}
              placeholder={board.hands[seat].length ? "" : holdingText(whole[seat], suit)}
              bind:value={() => typed[seat][place], (text) => type(seat, typed[seat].map((old, n) => (n === place ? text : old)))}
            />
          </label>
        {/each}
        {#if board.hands[seat].length && faults.length && restFor(board.hands, seat).length === 13}
          <button type="button" class="button small" onclick={() => type(seat, textsOf(restFor(board.hands, seat)))}>{t("editor.rest")}</button>
        {/if}
      </fieldset>
    {/each}
  </div>
  <Choice label={t("dealing.dealer")} values={SEATS} name={seatLabel} bind:value={() => board.dealer, (dealer) => draft.change(entry, { dealer })} />
  <Choice
    label={t("dealing.vulnerable")}
    values={VULNERABLE}
    name={(who) => vulnerableLabel(sidesOf(who))}
    bind:value={() => board.vulnerable, (vulnerable) => draft.change(entry, { vulnerable })}
  />
  <FixedBidding {draft} {entry} />
  {#snippet footer()}
    {#if faults.length}<p class="note problem" role="status">{faults.slice(0, 3).join(" ")}</p>{/if}
    <button type="button" class="button primary" onclick={onclose}>{t("editor.done")}</button>
  {/snippet}
</Dialog>

<style>
.hands {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 10px;
}
fieldset {
  display: grid;
  gap: 3px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0;
  font-weight: 600;
}
.problem {
  padding-block: 6px;
  font-size: 0.8rem;
}
legend .muted {
  font-size: 0.72rem;
  font-weight: 400;
  white-space: nowrap;
}
label {
  gap: 3px;
}
input {
  width: 0;
  min-height: 36px;
  padding: 0 6px;
  text-transform: uppercase;
  word-spacing: -0.1em;
}
.red,
[aria-invalid="true"] {
  color: var(--red);
}
</style>
