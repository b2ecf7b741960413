<!-- What the seat has seen that the table no longer shows: a grid of the tricks, or the moves in words. -->
<script lang="ts">
import CardText from "../coach/CardText.svelte";
import { gameModule } from "../games";
import { cardLabel } from "../lib/cards";
import { cardName, t } from "../lib/texts";
import { labelOf } from "../table/names";
import type { PlayedCard } from "../table/tricks/scene";
import type { AnyFact } from "../table/types";
import type { PuzzleRunner } from "./runner.svelte";

type Ended = AnyFact & { trick: PlayedCard[]; winner: number | null };

interface Props {
  runner: PuzzleRunner;
  /** With a row for each trick, in place of a column. */
  tall: boolean;
  /** For a dialog. */
  large?: boolean;
}

const { runner, tall, large = false }: Props = $props();
const { table, play } = $derived(runner.session);
const facts = $derived(runner.puzzle.facts as AnyFact[]);
const coach = $derived(gameModule(table.game).coach);
const recap = $derived(coach?.recap?.(play.view, table));
const moves = $derived(facts.flatMap((fact) => coach?.retell?.(fact, table) ?? []));
const tricks = $derived(facts.filter((fact): fact is Ended => fact.kind === "trick-ended"));
// Clockwise, so that the player comes last.
const seats = $derived(
  table.seats.map((_, step) => ((table.your_seat ?? 0) + step + 1) % table.seats.length),
);
</script>

{#snippet cell({ trick, winner }: Ended, seat: number)}
  {const place = $derived(trick.findIndex((played) => played.seat === seat))}
  {const { card } = $derived(trick[place])}
  <td class={{ led: !place, won: seat === winner }}>
    <span aria-hidden="true"><CardText text={cardLabel(card)} /></span>
    <span class="unseen">{[cardName(card), !place && t("led"), seat === winner && t("last-trick.won")].filter(Boolean).join(", ")}</span>
  </td>
{/snippet}

{#snippet name(seat: number, scope: "row" | "col")}
  <th class="clip" {scope}><bdi>{labelOf(table, seat)}</bdi></th>
{/snippet}

<section class={{ tall, large }} aria-label={large ? undefined : t("puzzle.so-far")}>
  {#if recap}<p data-role="recap"><CardText text={recap} /></p>{/if}
  {#if moves.length || tricks.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div tabindex="0" {@attach (list) => list.scrollTo(0, moves.length && list.scrollHeight)}>
      {#if moves.length}
        <ol class="plain-list">{#each moves as move}<li><CardText text={move} /></li>{/each}</ol>
      {:else if tall}
        <table>
          <thead><tr><th scope="col">{t("puzzle.trick")}</th>{#each seats as seat}{@render name(seat, "col")}{/each}</tr></thead>
          <tbody>
            {#each tricks as trick, before}
              <tr><th scope="row">{before + 1}</th>{#each seats as seat}{@render cell(trick, seat)}{/each}</tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <table>
          <tbody>
            {#each seats as seat}
              <tr>{@render name(seat, "row")}{#each tricks as trick}{@render cell(trick, seat)}{/each}</tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </div>
  {/if}
  {#if tall && tricks.length}<p class="muted">{t("puzzle.legend")}</p>{/if}
  {#if large && !(recap || moves.length || tricks.length)}<p>{t("puzzle.nothing-yet")}</p>{/if}
</section>

<style>
section {
  display: flex;
  flex-direction: column;
  gap: 2px;
  font-size: 0.87em;
}
div {
  position: relative;
  min-height: 0;
  overflow: auto;
}
table {
  border-spacing: 0 1px;
  line-height: 1.25;
}
th {
  max-width: 4.2em;
  padding: 0 4px 0 0;
  font-weight: 500;
  text-align: left;
}
td {
  padding: 0 0.12em;
  border-radius: 4px;
  text-align: center;
  white-space: nowrap;
}
.led {
  text-decoration: underline;
}
.won {
  background: #f5dfa6;
}
li {
  color: var(--muted);
}
.tall {
  gap: 6px;
  font-size: 0.95em;
}
.tall table {
  width: 100%;
  table-layout: fixed;
  line-height: 1.5;
}
.tall th {
  padding: 0;
  font-size: 0.85em;
  text-align: center;
}
.large {
  font-size: 1.1rem;
}
</style>
