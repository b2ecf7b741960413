<!-- A file that is not Unicode does not say which alphabet its names are in, so the reader can. -->
<script lang="ts">
import { partsOf, t } from "../lib/texts";
import type { FileBoard, Opened } from "../wire/files";

const { file, onchange }: { file: Opened; onchange: (codePage: number) => void } = $props();

function hasAccents({ players, event, room, alerts }: FileBoard): boolean {
  return /[^ -~]/.test([...players, event, room, ...alerts.map(({ text }) => text)].join());
}
</script>

{#if file.code_page && file.boards.some(hasAccents)}
  <label class="row">
    <span class="grow muted">{t("files-code-page")}</span>
    <select class="field" value={`${file.code_page}`} onchange={(event) => onchange(Number(event.currentTarget.value))}>
      {#each partsOf("files-code-page") as id}<option value={id.slice(-4)}>{t(id)}</option>{/each}
    </select>
  </label>
{/if}
