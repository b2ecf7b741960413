<!-- One table among all of them on the teacher's page or, if it is not `compact`, by itself. -->
<script lang="ts">
import { resultLabel } from "../games/bridge/words";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { ClassClient } from "./client.svelte";
import TableDiagram from "./TableDiagram.svelte";
import UndoButton from "./UndoButton.svelte";
import { namesOf, tableName } from "./words";

const { client, table, compact }: { client: ClassClient; table: number; compact?: boolean } =
  $props();
const info = $derived(client.info);
const { table_id, people } = $derived(info.tables[table]);
const calling = $derived(info.calls.includes(table));
const absent = $derived(people.filter((person) => person && !info.here.includes(person)));
const earlier = $derived(
  info.results.filter((line) => line.table === table && line.table_id !== table_id).pop(),
);
</script>

<section class={{ calling, compact }} data-table={table}>
  <div class="head row">
    <h2 class="grow clip">
      {#if compact}
        <a class="row" href={to(`t/${info.id}?table=${table + 1}`)} onclick={follow}>{tableName(info, table)}<Icon name="next" size={16} /></a>
      {:else}
        <bdi>{tableName(info, table)}</bdi>
      {/if}
    </h2>
    {#if calling}<Icon name="bell" />{/if}
    <UndoButton {client} {table} />
  </div>
  <TableDiagram {info} {table} {compact}>
    {#if earlier}
      <a class="corner" style:grid-area="bottom-left" href={to(`review/${earlier.table_id}/1`)} onclick={follow}>
        {t("bridge-board", { number: earlier.board })}: {resultLabel(earlier.result)}
      </a>
    {/if}
    <div class="corner end" style:grid-area="bottom-right">
      {#if absent.length}<p>{t("event-absent", { names: namesOf(info, absent) })}</p>{/if}
      {#if calling}
        <button type="button" class="button small primary" onclick={() => client.act({ type: "answer", table })}>{t("class-call.answer")}</button>
      {/if}
    </div>
  </TableDiagram>
</section>

<style>
section {
  padding: 2px 8px 8px;
  border-radius: 14px;
  background: var(--glass);
}
.calling {
  box-shadow: 0 0 0 4px var(--gold);
}
.head {
  gap: 4px;
  min-height: 40px;
}
.head > :global(svg) {
  color: var(--gold);
}
.head > :global(.button) {
  gap: 4px;
  padding-inline: 8px;
}
h2 {
  color: var(--gold);
  font-size: 1.1rem;
}
h2 a {
  gap: 2px;
  min-height: 40px;
  outline-offset: -3px;
  text-decoration: none;
}
.corner {
  align-self: end;
  padding: 4px;
  font-size: 0.8rem;
  overflow-wrap: anywhere;
}
.end {
  padding: 0;
  color: #ffb4a8;
  text-align: right;
}
/* A compact diagram does not otherwise show whose turn it is. */
.compact :global(.hand.turn) {
  z-index: 1;
  box-shadow: 0 0 0 3px var(--gold);
}
/* Three rows of tables then fit on an upright tablet. */
@media (orientation: portrait) and (min-width: 700px) {
  .compact :global(.diagram.compact) {
    font-size: 13px;
  }
}
</style>
