<!-- For the teacher: every result, by table or by pupil and board by board. Each opens its play. -->
<script lang="ts">
import { northSouthScore, resultLabel } from "../games/bridge/words";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import Icon from "../ui/Icon.svelte";
import type { ClassInfo, ClassResult } from "../wire/classes";
import { namesOf, tableName, tablesWithPeople } from "./words";

const { info }: { info: ClassInfo } = $props();
const occupied = $derived(tablesWithPeople(info));
const rows = $derived(
  [...info.tables.keys()].filter(
    (table) =>
      occupied.includes(table) || (!info.homework && info.results.some((l) => l.table === table)),
  ),
);

/** It opens at the pupil's seat or, among several people, at declarer's. */
function review({ table_id, people, result }: ClassResult): string {
  const seats = [result.contract?.declarer ?? 0, 0, 1, 2, 3];
  return `review/${table_id}/1?seat=${seats.find((seat) => people[seat] !== null) ?? 0}`;
}
</script>

<section class="panel paper stack">
  <div>
    <h2>{t("class-results")}</h2>
    <p class="muted">{t(rows.length ? "class-results.how" : "class-results.none")}</p>
  </div>
  {#if rows.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" role="group" aria-label={t("class-results")} tabindex="0">
      <table class="ledger">
        <thead>
          <tr>
            <td></td>
            {#each info.boards as { number } (number)}<th scope="col">{t("bridge-board", { number })}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as table (table)}
            {const lines = $derived(info.results.filter((line) => line.table === table))}
            {const now = $derived(info.tables[table])}
            <tr>
              <th scope="row">
                {#if info.phase === "over"}
                  <bdi>{tableName(info, table)}</bdi>
                {:else}
                  <a href={to(`t/${info.id}?table=${table + 1}`)} onclick={follow}><bdi>{tableName(info, table)}</bdi></a>
                {/if}
                <span class="muted">
                  {info.homework ? t("class-done", { done: new Set(lines.map(({ board }) => board)).size, all: info.boards.length }) : namesOf(info, now.people)}
                </span>
              </th>
              {#each info.boards as { number } (number)}
                <td>
                  {#each lines.filter(({ board }) => board === number) as line (line.table_id)}
                    <a href={to(review(line))} data-role="result" onclick={follow}>
                      {resultLabel(line.result)}
                      <span class="muted">
                        {#if line.hinted}<span role="img" aria-label={t("class-results.hinted")}><Icon name="bulb" size={14} /></span>{/if}
                        {#if line.took_back}<span role="img" aria-label={t("class-results.took-back")}><Icon name="undo" size={14} /></span>{/if}
                        {northSouthScore(line.score_ns)}
                      </span>
                    </a>
                  {/each}
                  {#if info.phase !== "over" && now.board === number && now.progress?.turn != null}<span class="muted">{t("listing-event-playing")}</span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</section>

<style>
h2 {
  font-size: 1.2rem;
}
.scroller {
  overflow-x: auto;
}
.ledger :is(th, td) {
  text-align: center;
  vertical-align: top;
  white-space: nowrap;
}
.ledger tr > :first-child {
  position: sticky;
  left: 0;
  width: 11em;
  min-width: 7em;
  background: var(--cream);
  text-align: left;
  overflow-wrap: anywhere;
  white-space: normal;
}
td > a,
.ledger .muted {
  display: block;
}
th .muted {
  font-weight: 400;
}
td > a {
  color: var(--green);
  font-weight: 600;
  text-decoration: none;
}
</style>
