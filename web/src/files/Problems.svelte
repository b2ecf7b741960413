<script lang="ts">
import { t } from "../lib/texts";
import type { Opened } from "../wire/files";

const { file }: { file: Opened } = $props();
const unlisted = $derived(file.left_out + file.warnings - file.problems.length);
const counts = $derived([
  file.left_out && t("files.left-out", { count: file.left_out }),
  file.warnings && t("files.warnings", { count: file.warnings }),
]);
</script>

<details class={["note", { problem: file.left_out }]} open={file.left_out > 0 && (file.problems.length < 4 || !file.boards.length)}>
  <summary>{counts.filter(Boolean).join(" · ")}</summary>
  <ul class="plain-list stack">
    {#each file.problems as { board, line, fatal, code, details }}
      <li>
        {t("files-problem", {
          board: String(board ?? "none"),
          line: String(line),
          kind: fatal ? "skipped" : "warning",
          cause: t(`error-${code}`, details),
        })}
      </li>
    {/each}
    {#if unlisted}<li>{t("files.unlisted", { count: unlisted })}</li>{/if}
  </ul>
</details>

<style>
summary {
  font-weight: 600;
}
ul {
  gap: 6px;
  margin-top: 8px;
  overflow-wrap: anywhere;
}
</style>
