<!-- For a pupil who has played a board: the teacher's note, and each result, with its review. -->
<script lang="ts">
import { northSouthScore, resultLabel } from "../games/bridge/words";
import { follow, to } from "../lib/router.svelte";
import { t } from "../lib/texts";
import type { ClassInfo } from "../wire/classes";
import Note from "./Note.svelte";
import { tableName } from "./words";

const { info, board }: { info: ClassInfo; board: number } = $props();
</script>

<Note text={info.boards.find(({ number }) => number === board)?.note ?? ""} />
<table class="ledger">
  <tbody>
    {#each info.results.filter((line) => line.board === board) as line (line.table_id)}
      <tr class={{ own: line.people.includes(info.you) }}>
        <th scope="row"><bdi>{tableName(info, line.table)}</bdi></th>
        <td><a href={to(`review/${line.table_id}/1`)} title={t("review.open")} onclick={follow}>{resultLabel(line.result)}</a></td>
        <td>{northSouthScore(line.score_ns)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
tr:not(.own) th {
  font-weight: 400;
}
.own {
  font-weight: 700;
}
</style>
