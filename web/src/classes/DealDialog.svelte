<!-- Has a board played now, for the first time or again, at one table or at all of them. -->
<script lang="ts">
import { untrack } from "svelte";
import { randomId } from "../lib/ids";
import { t } from "../lib/texts";
import Dialog from "../ui/Dialog.svelte";
import Segments from "../ui/Segments.svelte";
import type { ClassClient } from "./client.svelte";
import { tableName, tablesWithPeople } from "./words";

interface Props {
  client: ClassClient;
  table: number | null;
  /** Whether it offers the last board that was begun, and not the one after it. */
  again: boolean;
  onclose: () => void;
}

const { client, table, again, onclose }: Props = $props();
const info = $derived(client.info);
const numbers = $derived(info.boards.map(({ number }) => number));
const tables = $derived(table === null ? tablesWithPeople(info) : [table]);
const finished = (id: string | null) => info.results.some((line) => line.table_id === id);
const interrupted = $derived(
  tables.filter((one) => info.tables[one].progress && !finished(info.tables[one].table_id)),
);
const id = randomId();
let board = $state(untrack(suggested));

function suggested(): number {
  const begun = tables.map((one) => {
    const now = info.tables[one];
    return now.progress ? now.board : info.results.filter((l) => l.table === one).pop()?.board;
  });
  const places = begun.map((number) => numbers.indexOf(number ?? info.class_board ?? numbers[0]));
  // The slowest table says which board the class is on.
  const place = places.length ? Math.min(...places) : 0;
  return numbers[again ? place : Math.min(place + 1, numbers.length - 1)];
}

async function deal() {
  // A second tap has the same id, and another board has another.
  if (await client.act({ type: "deal", id: `${id}-${board}`, board, table })) onclose();
}
</script>

<Dialog title="{t(again ? 'class-deal.again' : 'class-deal')}: {table === null ? t('class-tables.all') : tableName(info, table)}" {onclose}>
  <Segments label={t("event.boards")} values={numbers} chosen={board} name={String} onchange={(number) => (board = number)} />
  {#if interrupted.length}<p class="note">{t("class-deal.interrupts", { count: interrupted.length })}</p>{/if}
  {#snippet footer()}<button type="button" class="button primary" onclick={deal}>{t("class-deal.yes", { board })}</button>{/snippet}
</Dialog>
