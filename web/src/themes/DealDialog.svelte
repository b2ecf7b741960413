<!-- Asks for more boards: on a theme, by points and shape, or both. -->
<script lang="ts">
import { untrack } from "svelte";
import { isRed, seatLabel, vulnerableLabel } from "../games/bridge/words";
import { api } from "../lib/api";
import { SYMBOLS } from "../lib/cards";
import { explain } from "../lib/explain";
import { room } from "../lib/room.svelte";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import NumberField from "../ui/NumberField.svelte";
import Toggle from "../ui/Toggle.svelte";
import type { ThemeInfo } from "../wire/prepared";
import { SEATS, SUITS, sidesOf, VULNERABLE } from "./boards";
import Choice from "./Choice.svelte";
import { blankRecipe, type Draft } from "./draft.svelte";

interface Props {
  draft: Draft;
  /** Takes the number of the first new board. */
  ondealt: (first: number) => void;
  onclose: () => void;
}

const { draft, ondealt, onclose }: Props = $props();
const SHAPES = ["", "balanced", "unbalanced"];
const form = $derived(draft.state);
const recipe = $derived(form.recipe);
const asksOfHands = $derived(JSON.stringify(recipe.hands) !== JSON.stringify(blankRecipe().hands));
let unfolded = $state(untrack(() => asksOfHands));
let themes: string[] = $state(untrack(() => (recipe.theme ? [recipe.theme] : [])));
let problem: unknown = $state();
let busy = $state(false);

api<ThemeInfo[]>("themes").then(
  (all) => (themes = all.map(({ name }) => name)),
  (error) => (problem = error),
);

async function deal() {
  if (busy) return;
  const first = draft.boards.length + 1;
  [busy, problem] = [true, undefined];
  await draft.deal().catch((error) => (problem = error));
  busy = false;
  if (!problem) ondealt(first);
}
</script>

<Dialog title={t("editor.deal")} {onclose} onsubmit={deal}>
  <Choice label={t("dealing.theme")} values={[null, ...themes]} name={(name) => t(name ? `theme-${name}` : "dealing.no-theme")} bind:value={recipe.theme} />
  {#if recipe.theme}<p class="muted">{t(`theme-${recipe.theme}.line`)} {t("dealing.starts")}</p>{/if}
  <NumberField name="boards" label={t("event.boards")} least={1} most={room.event_boards} bind:value={form.count} />
  <Choice label={t("dealing.dealer")} values={[null, ...SEATS]} name={(seat) => (seat === null ? t("dealing.in-turn") : seatLabel(seat))} bind:value={recipe.dealer} />
  <Choice label={t("dealing.vulnerable")} values={[null, ...VULNERABLE]} name={(who) => (who ? vulnerableLabel(sidesOf(who)) : t("dealing.in-turn"))} bind:value={recipe.vulnerable} />
  <details bind:open={unfolded}>
    <summary>{t("dealing.hands")}</summary>
    <div class="stack">
      <p class="muted">{t("dealing.ranges")}</p>
      {#each recipe.hands ?? [] as hand, seat}
        <fieldset data-seat={seat}>
          <legend>{seatLabel(seat)}</legend>
          <label class="row half">{t("dealing.hcp")}<input class="field grow" name="points" maxlength="20" autocomplete="off" bind:value={hand.points} /></label>
          <select class="field half" aria-label={t("dealing.shape")} bind:value={hand.shape}>
            {#each SHAPES as shape}<option value={shape}>{t(`dealing.${shape || "any-shape"}`)}</option>{/each}
          </select>
          {#each SUITS as suit, place}
            <label class="row suit">
              <span class={{ red: isRed(suit) }} aria-hidden="true">{SYMBOLS[suit]}</span>
              <input class="field grow" name={suit} maxlength="20" autocomplete="off" aria-label={t(`suit-${suit}`)} bind:value={hand.lengths[place]} />
            </label>
          {/each}
        </fieldset>
      {/each}
      {#if asksOfHands}<button type="button" class="button small" onclick={() => (recipe.hands = blankRecipe().hands)}>{t("dealing.forget")}</button>{/if}
    </div>
  </details>
  <Toggle label={t("dealing.bid")} help={t("dealing.bid-help")} checked={recipe.bid} onchange={(on) => (recipe.bid = on)} />
  {#snippet footer()}
    {#if problem}<p class="note problem" role="alert">{explain(problem)}</p>{/if}
    <button class="button primary" disabled={busy}>{t(busy ? "dealing.busy" : "dealing.go")}</button>
  {/snippet}
</Dialog>

<style>
summary {
  padding: 9px 0;
  font-weight: 600;
}
fieldset {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 6px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 2px;
  font-weight: 600;
}
.half {
  grid-column: span 2;
}
.suit {
  gap: 2px;
}
input {
  width: 0;
  padding: 0 4px;
  text-align: center;
}
.red {
  color: var(--red);
}
</style>
