<!-- The table that the teacher is following, with its auction, its chat and her note. -->
<script lang="ts">
import AuctionGrid from "../games/bridge/AuctionGrid.svelte";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import { sidesOf } from "../themes/boards";
import Icon from "../ui/Icon.svelte";
import type { ClassClient } from "./client.svelte";
import Note from "./Note.svelte";
import Places from "./Places.svelte";
import TableCard from "./TableCard.svelte";
import { tableName, tablesWithPeople } from "./words";

const { client, table }: { client: ClassClient; table: number } = $props();
const info = $derived(client.info);
const { board: number, progress } = $derived(info.tables[table]);
const board = $derived(info.prepared.find((one) => one.number === number));
</script>

<nav class="row wrap" aria-label={t("class-tables")}>
  <a class="button dark small" href={to(`t/${info.id}`)} onclick={follow}>{t("class-tables.all")}</a>
  {#each info.homework ? [] : tablesWithPeople(info) as other (other)}
    <a class="button dark small" aria-current={other === table && "page"} href={to(`t/${info.id}?table=${other + 1}`)} onclick={follow}>
      {#if info.calls.includes(other)}<Icon name="bell" size={16} />{/if}{tableName(info, other)}
    </a>
  {/each}
</nav>
<div class="two-columns">
  <TableCard {client} {table} />
  <div class="stack">
    {#if board && (progress || board.note)}
      <section class="panel paper stack">
        {#if progress}
          <AuctionGrid calls={progress.calls} dealer={board.dealer} vulnerable={sidesOf(board.vulnerable)} unfinished={!progress.contract && progress.turn !== null} />
        {/if}
        <Note text={board.note} />
        {#each progress?.chat ?? [] as line}
          <p class="chat"><strong><bdi>{line.name}</bdi></strong> <bdi>{line.text}</bdi></p>
        {/each}
      </section>
    {/if}
    {#if !info.homework}<Places {client} only={table} />{/if}
  </div>
</div>

<style>
nav {
  gap: 4px;
}
[aria-current="page"] {
  border-color: var(--gold);
  color: var(--gold);
}
.two-columns {
  align-items: start;
}
.chat {
  overflow-wrap: anywhere;
}
@media (min-width: 900px) {
  .two-columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
}
</style>
